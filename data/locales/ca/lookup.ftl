# A rules question that was asked in another language than the reader's. Each text names its own language.

button-keep-language = Sempre en català
rules-language-kept = A partir d'ara et respondré en català. Ho pots canviar amb `/language`.
