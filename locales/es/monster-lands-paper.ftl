## A clan's sheet

monster-lands-paper-paths = Armas en Sendas
monster-lands-paper-path = { monster-lands-path }: { $weapon }.

## The table's page

monster-lands-table-page = Rondas y bloc de puntos
monster-lands-rounds = Rondas
monster-lands-rounds-note = Dados, Despliegue, Aventuras, Limpieza.
monster-lands-paper-on-offer = Arma a la venta
monster-lands-paper-round = Es la ronda { $round } de { $rounds }.
monster-lands-paper-offer = El Refugio ofrece { $weapon }.
monster-lands-paper-battle = { $player } está en batalla.
monster-lands-paper-in-pencil = Las hojas van a lápiz.
monster-lands-affinity-points = Puntos por Afinidad
monster-lands-affinity-points-note = Suma sus iconos de Mercenarios y de Territorios.
monster-lands-paper-rates-note = Copia del reglamento base lo que falte.

## The rules in brief

monster-lands-paper-rules = La expansión en breve
monster-lands-paper-rules-note = Necesitas la caja y el reglamento del juego base.
monster-lands-reminder-buy-title = Comprar arma
monster-lands-reminder-buy = El Refugio ofrece Armamento Pesado. Compra el arma como una Trampa y saca otra de la bolsa. Un clan almacena una y puede descartarla por otra.
monster-lands-reminder-deploy-title = Desplegarla
monster-lands-reminder-deploy = Sale con su Mercenario a un Territorio o a la Entrada. Si sobrevive, puede volver al almacén por la cara que muestre.
monster-lands-reminder-uses-title = Dos usos
monster-lands-reminder-uses = El primero la desgasta y el segundo la descarta. En una batalla puede defender una vez, con su Defensa y sin habilidad, y atacar una vez, con sus dados de Munición y su habilidad, que es obligatoria.
monster-lands-reminder-gate-title = Second Gate
monster-lands-reminder-gate = Una vez por ronda, gasta un dado de Fuerza o Magia para usar un edificio aunque esté lleno, sin descuento. La mina da 2 de Oro; el Alquimista, dos entre Pociones y Venenos.
monster-lands-reminder-link-title = Enlace de Afinidad
monster-lands-reminder-link = Una vez por partida, asienta en un Territorio a un Mercenario de otra Afinidad.
monster-lands-reminder-end-title = Final
monster-lands-reminder-end = Tras la última ronda, o una en que un clan acabe con 30 de Gloria o más. Suma Gloria, Reputación, trofeos y los puntos de cada Afinidad y del Oro. Gana el mayor total.
