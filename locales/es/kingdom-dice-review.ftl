kingdom-review-reading = El experto está leyendo la partida
kingdom-review-progress = Jugadas leídas
kingdom-review-ask = Preguntar al experto
kingdom-review-overview = Suerte y pericia
kingdom-review-expected-line = Total final esperado
kingdom-review-points-line = Puntos logrados
kingdom-review-expected = Esperado
kingdom-review-luck = Suerte
kingdom-review-skill = Pericia
kingdom-review-experts-score =
    { $bot ->
        [yes] El experto hizo { $score } con estos dados.
       *[no] El experto hizo { $score } con tus dados.
    }
kingdom-review-no-mistakes = El experto no ha visto ninguna decisión que costara medio punto.
kingdom-review-chose =
    { $round ->
        [0] Inicio: se optó por { $played }.
       *[other] Ronda { $round }: se optó por { $played }.
    }
kingdom-review-better-than = Mejor { $better } que { $played }.
kingdom-review-missed-win = Victoria perdida
kingdom-try-again = Reintentar
kingdom-show-answer = Ver la solución
kingdom-try-prompt = Toca la jugada que harías ahora.
kingdom-try-best = Sí: { $tried }. El experto no tiene nada mejor.
kingdom-try-better = Mejor que tu primera elección, pero aún a { $cost } de la mejor jugada.
kingdom-try-no-better = No mejora tu primera elección: a { $cost } de la mejor jugada.
kingdom-try-no-win = Así también se escapa. Hay una jugada que acaba la partida contigo por delante.
kingdom-review-estimates = Son estimaciones del bot experto, con un margen de unos puntos. La suerte es lo bien que le vinieron los dados a esta hoja.
kingdom-review-costly =
    { $rank ->
        [1] La jugada más cara
       *[other] Otra jugada cara
    }
kingdom-review-flawless = Ninguna jugada cara
kingdom-review-stopped = El experto ha dejado de leer
