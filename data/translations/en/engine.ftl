engine-unknown = unknown engine "{ $text }"
