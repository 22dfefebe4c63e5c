# Model-written, and not yet read by a native speaker.
lines:
  night.falls:
    - "{the place} duerme. Cierren todos los ojos. [pause 2]"
    - Cae la noche sobre {the place}. Cierren todos los ojos. [pause 2]
    - Está oscuro, y {the place} calla. Cierren todos los ojos. [pause 2]
    - Se acabó el día. Todos, cierren los ojos. [pause 2]
  night.drum: Ni una palabra hasta la mañana. Tamborileen suave en la mesa, para que no se oiga quién se mueve.
  night.again: Cierren todos los ojos otra vez. Repito la noche desde el principio. Lo que ya eligieron vale. [pause 2]
  night.broken: Alto. Abran todos los ojos.
  meet.gang: "{gang}, abran los ojos, y vean quién está con ustedes. Esta noche solo miran."
  meet.leader: "{role}, levanta la mano."
  meet.alone: "{gang}, ojos abiertos. Trabajas a solas, y esta noche solo miras."
  meet.role: "{role}, abre los ojos, y mira alrededor de la mesa."
  wake.gang:
    - "{gang}, abran los ojos, y elijan {a victim}."
    - "{gang}, despierten. Decidan quién se va esta noche."
    - "{gang}, abran los ojos. Elijan a un jugador, en silencio."
  wake.strike:
    - "{role}, abre los ojos, y elige {a victim}."
    - "{role}, despierta. Decide quién se va esta noche."
    - "{role}, abre los ojos. Elige a un jugador, en silencio."
  wake.protect:
    - "{role}, abre los ojos, y elige a quién proteger."
    - "{role}, despierta. Decide quién te necesita esta noche."
    - "{role}, abre los ojos. Protege a un jugador."
  wake.check:
    - "{role}, abre los ojos, y elige a quién investigar."
    - "{role}, despierta. Investiga a un jugador."
    - "{role}, abre los ojos. Elige a un sospechoso, y compruébalo."
  wake.shield:
    - "{role}, abre los ojos, y elige a quién defender."
    - "{role}, despierta. Decide quién se libra de la próxima votación."
    - "{role}, abre los ojos. Defiende a un jugador."
  sleep.gang:
    - "{gang}, cierren los ojos. [pause 1]"
    - "{gang}, vuelvan a dormir. [pause 1]"
    - Cierren los ojos, {gang}. [pause 1]
  sleep.role:
    - "{role}, cierra los ojos. [pause 1]"
    - "{role}, vuelve a dormir. [pause 1]"
    - Cierra los ojos, {role}. [pause 1]
  limit.not_self: No puedes elegirte a ti.
  limit.no_repeat:
    - No vale la misma persona que anoche.
    - No repitas la elección de anoche.
    - Nunca la misma persona dos veces seguidas.
  limit.marker: No se puede elegir a quien tiene la ficha.
  limit.last_say: Pónganse de acuerdo señalando. La última palabra es de {the role}, o si ya salió, del siguiente de ustedes en el sentido del reloj.
  how.marker: Pon tu ficha delante de quien elijas.
  how.peek: Mira su carta, y déjala como estaba.
  how.look: Mira su carta de aspecto, y déjala como estaba. Negra significa culpable.
  how.host: Hay que señalar a la persona elegida. Ayudante, di «listo» cuando lo hayas visto.
  how.host_check: Señala a quien elijas. Ayudante, asiente si es culpable, o niega con la cabeza si no. Luego di «listo», en voz alta.
  how.keys: Se teclea el número, y luego Intro. Cero significa nadie.
  how.marker_and_keys: Pon la ficha delante de quien elijas, y teclea su número.
  shot.begins:
    - Ahora {gang|dispara|disparan} {the gang}, de uno en uno.
    - Es la hora del disparo.
    - Ahora, el disparo. Cada uno despierta a solas.
  shot.leader: Líder, abre los ojos, y dispara.
  shot.first: El primero después del líder, en el sentido del reloj, abre los ojos, y dispara.
  shot.second: El segundo abre los ojos, y dispara.
  shot.next: El siguiente abre los ojos, y dispara.
  shot.ends:
    - Cierra los ojos. [pause 1]
    - Ahora cierra los ojos. [pause 1]
    - Vuelve a dormir. [pause 1]
  key.choose: Elige. El número, y luego Intro. 0 es nadie.
  key.last_say: "{player} tiene la última palabra."
  key.taken: Elegiste a {player}.
  key.nobody: No elegiste a nadie.
  key.forbidden: No se puede. Elige {choices}.
  key.not_yet: Todavía no. {the role} sigue en juego, así que no tienes nada que hacer.
  check.yes: Sí. {player} es de los que buscas.
  check.no: No. {player} no es de los que buscas.
  day.breaks:
    - "{the place} despierta. Abran todos los ojos."
    - Llega la mañana. Despierten todos.
    - La noche terminó. Abran todos los ojos.
    - Empieza un nuevo día. Todos, despierten.
  confirm.victims:
    - Eso deja fuera a {players}. ¿Lo confirman?
    - Así que perdemos a {players}. ¿Lo entendí bien?
    - Entonces {players} {players|queda|quedan} fuera. ¿Es así?
  host.done: Ayudante, di «listo» cuando la elección esté hecha.
  host.cover: Ayudante, ¿a quién eligió {the role}?
  dawn.first: Todavía no ha pasado nada. Pero aquí hay alguien que no es lo que parece.
  dawn.gang_struck:
    - Durante la noche, {the gang} {gang|vino|vinieron} a buscar a {player}.
    - Anoche, {the gang} {gang|encontró|encontraron} a {player} a solas.
    - Anoche, {the gang} {gang|alcanzó|alcanzaron} a {player}.
  dawn.struck:
    - "{the role} salió anoche, y encontró a {player}."
    - En la oscuridad, {the role} vino a buscar a {player}.
    - "{the role} alcanzó a {player}."
  dawn.gang_came:
    - Durante la noche, {the gang} {gang|vino|vinieron} a buscar a uno de ustedes.
    - Anoche, {the gang} {gang|persiguió|persiguieron} a uno de ustedes.
    - Anoche, {the gang} {gang|acorraló|acorralaron} a alguien.
  dawn.came:
    - "{the role} persiguió a uno de ustedes."
    - En la oscuridad, {the role} vino a buscar a alguien.
    - "{the role} acorraló a uno de ustedes."
  dawn.scared:
    - Pero {the role} estaba allí, y el ataque se suspendió.
    - Pero {the role} pasó por allí, y espantó el peligro.
    - Pero bastó ver a {the role} para que todo terminara.
  dawn.saved:
    - Pero {the role} llegó a tiempo.
    - Pero {the role} llegó antes.
    - Pero {the role} lo impidió.
  dawn.protect:
    - "{the role} protegió a {player}."
    - Anoche, {the role} veló por {player}.
    - "{player} tuvo la protección de {the role}."
  dawn.no_protect: Nadie tuvo protección.
  dawn.shield:
    - "{the role} defiende hoy a {player}."
    - Hoy, {player} cuenta con la defensa de {the role}.
    - "{the role} da hoy la cara por {player}."
  dawn.no_shield: Hoy nadie tiene defensa.
  dawn.nobody:
    - Todos siguen aquí.
    - Anoche no perdimos a nadie.
    - Es una buena mañana. Todos siguen en juego.
  dawn.one:
    - "{player} {killed} durante la noche, y queda fuera."
    - Esta noche, {player} {killed}, y queda fuera del juego.
    - "{player} {killed}, y deja la partida."
  dawn.mourned:
    - "{player} queda fuera del juego."
    - Siguen sin {player}.
    - Aquí termina la partida para {player}.
  dawn.several:
    - "{players} quedan fuera del juego."
    - Siguen sin {players}.
    - Aquí termina la partida para {players}.
  dawn.marker:
    - La ficha vuelve al centro.
    - Devuelvan la ficha al centro.
    - Ahora la ficha regresa al centro.
  host.gone:
    - Ayudante, ¿quién cayó? Dime solo {count|el nombre|los nombres}.
    - Ayudante, ¿quién no pasó la noche?
    - Ayudante, ¿a quién perdimos, si perdimos a alguien?
  host.stopped: Ayudante, ¿detuvo {the role} algún ataque?
