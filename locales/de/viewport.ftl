### A page that can be pinched and panned.

viewport-whole-page = Ganze Seite zeigen
viewport-picture-missing = Das Bild ist noch nicht auf diesem Gerät. Du kannst ohne es weitermachen.
