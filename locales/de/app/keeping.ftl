backup = Backup
history = Chronik
log-in-bg-stats = In BG Stats eintragen
verdict-unscored = Kein Sieger, solange die Punktwerte fehlen
