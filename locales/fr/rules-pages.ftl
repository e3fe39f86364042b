### What the app adds to a rules page.

rules-mark =
    { $mark ->
        [ruling] Interprétation
        [ours] Ajout
       *[reported] Rapporté
    }
rules-rulings =
    { $count ->
        [one] Notre interprétation
       *[other] Nos { $count } interprétations
    }
rules-figure = Extrait d’une feuille en cours : { $name }
