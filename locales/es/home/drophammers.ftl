drophammers-pitch = Luchad juntos por el mapa. Cada dado hiere a un monstruo, cubre una casilla de bingo o activa una habilidad.
drophammers-credit = Un juego de Robert Lausevic (Kickstand Games).
drophammers-quests = Misiones
drophammers-daily-quest = Misión del día
