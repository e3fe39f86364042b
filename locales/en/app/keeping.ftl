### What other pages say of backups and History.

backup = Backup
history = History
log-in-bg-stats = Log in BG Stats
verdict-unscored = No winner until the rates are entered
