### What the app adds to a rules page.

rules-mark =
    { $mark ->
        [ruling] Criterio
        [ours] Nuestro
       *[reported] De terceros
    }
rules-rulings =
    { $count ->
        [one] Nuestro criterio
       *[other] Nuestros { $count } criterios
    }
rules-figure = Parte de una hoja en juego: { $name }
