### A page that can be pinched and panned.

viewport-whole-page = Show the whole page
viewport-picture-missing = The picture has not reached this device yet. You can go on without it.
