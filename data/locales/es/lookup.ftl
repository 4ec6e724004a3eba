# A rules question that was asked in another language than the reader's. Each text names its own language.

button-keep-language = Siempre en español
rules-language-kept = A partir de ahora te responderé en español. Puedes cambiarlo con `/idioma`.
