element-nothing-open = позиция не открыта
element-link-too-long = эта позиция слишком велика для ссылки
