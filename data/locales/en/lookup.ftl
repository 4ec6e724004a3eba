# A rules question that was asked in another language than the reader's. Each text names its own language.

button-keep-language = Always in English
rules-language-kept = From now on I'll answer you in English. You can change that with `/language`.
