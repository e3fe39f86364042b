## On the pages

paper-credit = { $game }. { $credit } Feuille Pipsheet non officielle.
paper-sheets-of =
    { $count ->
        [one] Feuille : { $players }
       *[other] Feuilles : { $players }
    }
paper-in-progress = En cours. { $facts }

## The preview

blank-sheets = Feuilles vierges
print-blank-title = Feuilles vierges pour { $game }
print-played-title = { $title }, en l’état
paper-how-many = Combien de joueurs ?
paper-options = Options
paper-size = Format du papier
paper-size-option =
    { $paper ->
       *[a4] A4
        [letter] Lettre US
    }
paper-black-ink = Encre noire seule
paper-black-ink-detail = Ni couleurs ni aplats.
paper-two-to-a-page = Deux feuilles par page
paper-two-to-a-page-detail = Plus petites, à découper.
paper-table-code = Code de table, pour une page de ses lancers
paper-which-pages = Quelles pages
paper-page-count =
    { $count ->
        [0] Aucune page cochée.
        [one] { $count } page, { paper-size-option }
       *[other] { $count } pages, { paper-size-option }
    }
paper-page-label = Page { $number } : { $name }

## Files

page-as-picture = Page { $number } en { $format }
paper-file-failed = Le navigateur n’a pas pu créer le fichier.
paper-download-pdf = Télécharger le PDF
paper-making-pdf = Création du PDF
paper-pdf-failed = Impossible de créer le PDF : { $cause }
paper-pdf-no-font = Impossible de créer le PDF : aucune police de cet appareil ne contient { $texts }.
