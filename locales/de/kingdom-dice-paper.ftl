## The rules in brief, under each sheet

kingdom-reminder-start-title = Start
kingdom-reminder-start = Markiere einen Hof und dort 2 Nahrung; die Truhe hat 2 Juwelen. Ware erzeugt: untere Hälfte ausmalen, ausgegeben: obere.
kingdom-reminder-roll-title = 1. Wurf
kingdom-reminder-roll = Zwei Würfel, für alle gleich.
kingdom-reminder-attack-title = 2. Angriff
kingdom-reminder-attack = Gerade Summe: ein Schwert an ihrer Grenze; bei 7 wählst du. 3 Schwerter mehr als Schilde sind ein Überfall: Streiche einen Produktionswürfel, markiere dort einen Schild.
kingdom-reminder-produce-title = 3. Produktion
kingdom-reminder-produce = Jeder Würfel bringt in seiner Reihe mit Hof 1 Nahrung, mit Mine 1 Juwel, wenn sie nicht gestrichen ist.
kingdom-reminder-act-title = 4. Zwei Aktionen
kingdom-reminder-act = Hof (1 Nahrung) oder Mine (3) in gewürfelter Reihe. Verteidigen (2 Juwelen): 2 Schilde. Forschen (1 Juwel, +1 je Technologie): Fähigkeit oder Prestigestufe. Anheuern: Summe ins nächste Feld eines Abenteuers, höher als alle dort; ein Tor kostet 1 Juwel.
kingdom-reminder-hire-title = Nach Anheuern
kingdom-reminder-hire = Du darfst für 1 Nahrung ein X ins nächste Feld setzen (Auslegung: Tor kostet auch), dann heimrufen: Nimm gratis die Belohnung jedes vollen Felds; das Abenteuer endet.
kingdom-reminder-end-title = Ende
kingdom-reminder-end = Nach der Runde, in der jemand 5 Schwerter an einer Grenze oder alle 6 Minen hat. Addiere die Siegel voller Warenleisten, Prestigestufen und gefüllter Abenteuerfelder. Die höchste Summe siegt.
kingdom-reminder-power = { CAPITAL(kingdom-tech) }: { kingdom-tech-effect }.

## A game as played

kingdom-paper-round = Dies ist Runde { $round }.
kingdom-paper-dice = Der Wurf: { $faces }.
kingdom-paper-setting-up = Noch wurde nicht gewürfelt.

## The rolls of a table

kingdom-rolls-page = Würfe
kingdom-rolls-title = Würfe für Tisch { $code }
kingdom-rolls-note = Jedes Handy am Tisch bekommt Runde für Runde diese Würfe. Lies jede Spalte von oben nach unten und deck kommende Runden ab.
kingdom-rolls-house-rule = Hausregel: { $effect }
kingdom-rolls-attack = { $sum }: { kingdom-border }
kingdom-rolls-any-border = { $sum }: du wählst
kingdom-rolls-no-attack = { $sum }: Ruhe
