### A page that can be pinched and panned.

viewport-whole-page = Ver la página entera
viewport-picture-missing = La imagen aún no ha llegado a este dispositivo. Puedes seguir sin ella.
