backup = Copias
history = Historial
log-in-bg-stats = Anotar en BG Stats
verdict-unscored = Sin ganador hasta que se anoten los baremos
