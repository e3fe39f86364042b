### What the app adds to a rules page.

rules-mark =
    { $mark ->
        [ruling] Ruling
        [ours] Ours
       *[reported] Reported
    }
rules-rulings =
    { $count ->
        [one] Our ruling on this
       *[other] Our { $count } rulings on this
    }
rules-figure = Part of a sheet in play: { $name }
