engine-unknown = неизвестный движок «{ $text }»
