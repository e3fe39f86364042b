### What the home page says of one's own sheets, before the game is fetched.

any-sheet = Tu propia hoja
any-sheet-pitch = Trae un PDF o una foto de una hoja tuya. Pipsheet encuentra sus casillas y tú las tocas. Puedes probar con Yacht.
any-sheet-credit = Cada hoja pertenece a sus autores. Yacht es un juego tradicional y su hoja es nuestra.
