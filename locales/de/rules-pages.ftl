### What the app adds to a rules page.

rules-mark =
    { $mark ->
        [ruling] Auslegung
        [ours] Von uns
       *[reported] Laut Fans
    }
rules-rulings =
    { $count ->
        [one] Unsere Auslegung dazu
       *[other] Unsere { $count } Auslegungen dazu
    }
rules-figure = Ausschnitt aus einem Blatt im Spiel: { $name }
