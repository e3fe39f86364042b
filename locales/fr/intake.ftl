### From a PDF or a photo to pictures.

intake-busy = Préparation
intake-page-of = Page { $number } sur { $count }
intake-fetching = Chargement du lecteur…
intake-reading = Lecture du fichier…
intake-straightening = Redressement de la page…
intake-finding = Recherche des cases…
intake-storing = Enregistrement de l’image…

## Choosing pages

intake-choose-pages =
    { $most ->
        [one] Choisis une page
       *[other] Choisis les pages
    }
intake-page = Page { $number }
intake-choose-fewer = Choisis-en { $most } au plus
intake-use-pages =
    { $count ->
        [0] Aucune page choisie
        [one] Prendre cette page
       *[other] Prendre ces { $count } pages
    }

## Corners

intake-crop-and-turn = Recadrer et tourner
intake-corners-how = Glisse chaque poignée sur un coin de la feuille, ou trace un cadre autour de ce qu’il faut garder.
intake-corner = Coin { $number }. Les flèches le déplacent.
intake-turn = Tourner
intake-keep-all = Tout
intake-even-out = Égaliser la lumière
intake-use-this = Valider
intake-bad-corners = Ces coins se croisent ou sont trop proches. Mets-en un sur chaque coin de la feuille.

## Why a file was refused

intake-failed = Ce fichier n’a pas été ajouté
intake-empty = Le fichier est vide.
intake-too-many-bytes = Le fichier dépasse { $mebibytes } Mio.
intake-too-many-pixels = Une de ses images dépasse { $millions } millions de pixels.
intake-too-many-pages = Le PDF a plus de { $most } pages.
intake-locked = Le PDF est protégé par un mot de passe. Ouvre-le dans un lecteur, puis imprime-le en PDF ou fais une capture d’écran.
intake-damaged = Le fichier est abîmé ou incomplet. Télécharge-le à nouveau, ou reprends une photo.
intake-unsupported = Ce n’est pas un PDF, un PNG, un JPEG ou un WebP que Pipsheet sait lire.
intake-heic = C’est une photo HEIC. Enregistre-la en JPEG, ou fais-en une capture d’écran.
intake-not-fetched = Le lecteur n’a pas pu être chargé. Vérifie la connexion, puis réessaie.
intake-crashed = La lecture a échoué, peut-être faute de mémoire. Une capture d’écran de la page peut marcher.
intake-too-slow = L’affichage a pris trop de temps. Une capture d’écran de la page peut marcher.
