## A clan's sheet

monster-lands-paper-paths = Geschütze auf Pfaden
monster-lands-paper-path = { monster-lands-path }: { $weapon }.

## The table's page

monster-lands-table-page = Runden und Wertung
monster-lands-rounds = Runden
monster-lands-rounds-note = Würfelpool, Einsetzen, Abenteuer, Aufräumen.
monster-lands-paper-on-offer = Geschütz im Angebot
monster-lands-paper-round = Dies ist Runde { $round } von { $rounds }.
monster-lands-paper-offer = In der Jagdhütte: { $weapon }.
monster-lands-paper-battle = { $player } ist im Kampf.
monster-lands-paper-in-pencil = Mit Bleistift geführt.
monster-lands-affinity-points = Punkte je Affinität
monster-lands-affinity-points-note = Zähle ihre Symbole auf Söldnern und Ländern zusammen.
monster-lands-paper-rates-note = Fehlende Punktwerte: siehe Grundspiel-Anleitung.

## The rules in brief

monster-lands-paper-rules = Die Erweiterung in Kürze
monster-lands-paper-rules-note = Du brauchst das Spiel und die Grundspiel-Anleitung.
monster-lands-reminder-buy-title = Geschütz kaufen
monster-lands-reminder-buy = Die Jagdhütte bietet ein Schweres Geschütz. Kauf es wie eine Falle, zieh aus dem Beutel nach. Ein Clan lagert eins und darf es für ein neues abwerfen.
monster-lands-reminder-deploy-title = Einsetzen
monster-lands-reminder-deploy = Es zieht mit seinem Söldner in ein Land oder zum Zugang zur Festung. Übersteht es den Kampf, darf es so, wie es liegt, ins Lager.
monster-lands-reminder-uses-title = Aktivieren
monster-lands-reminder-uses = Beim ersten Mal wird es abgenutzt, beim zweiten abgeworfen. Pro Kampf darf es einmal verteidigen (Verteidigungswert, ohne Fähigkeit) und einmal angreifen (Munitions-Würfel, die Fähigkeit ist Pflicht).
monster-lands-reminder-gate-title = Hintertür
monster-lands-reminder-gate = Einmal pro Runde nutzt du mit einem Stärke- oder Magie-Würfel selbst ein volles Gebäude, ohne Rabatt. Die Mine gibt 2 Gold, der Alchemist zweimal Trank oder Gift nach Wahl.
monster-lands-reminder-link-title = Affinitätskuppler
monster-lands-reminder-link = Einmal pro Partie besiedelt ein Söldner anderer Affinität ein Land.
monster-lands-reminder-end-title = Ende
monster-lands-reminder-end = Nach der letzten Runde oder wenn am Rundenende ein Clan 30 Ruhm oder mehr hat. Addiere Ruhm, Ansehen, Trophäen und die Punkte für Affinitäten und Gold. Die höchste Summe siegt.
