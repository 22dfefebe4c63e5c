# Model-written, and not yet read by a native speaker.
lines:
  page.joining: Tomen asiento
  page.scan: Escanea para entrar
  page.or_open: O abre
  page.table_code: Código para entrar
  page.print: Imprimir
  page.your_name: Tu nombre
  page.seat: Asiento
  page.any_seat: El siguiente libre
  page.seat_order: Los asientos van en el sentido del reloj.
  page.take_seat: Tomar asiento
  page.open_table: "Esto es la tele: mostrar la mesa"
  page.lost_phone: Tenía un asiento, y lo perdí
  page.who_are_you: ¿Quién eres?
  page.ask_table: Preguntar a la mesa
  page.claim_pending: El narrador preguntará a la mesa en cuanto todos tengan los ojos abiertos.
  page.free: asiento libre
  page.keep_open: Ya estás dentro. Si pierdes esta página, escanea otra vez el código.
  page.lend: Otro jugador en este teléfono
  page.leave: Dejar este asiento
  page.start: Empezar
  page.fix_seats: Corregir nombres y asientos
  page.new_name: Nombre nuevo
  page.rename: Cambiar el nombre
  page.swap_with: Intercambiar con
  page.swap: Intercambiar
  page.vacate: Liberar el asiento
  page.remove_seat: Quitar el asiento
  page.add_seat: Añadir un asiento
  page.players: Jugadores
  page.player: "{player}"
  page.out: fuera
  page.you_are_out: Estás fuera.
  page.fouls: "{count} {count|falta|faltas}"
  page.waiting: sin elegir
  page.nominated: a votación
  page.votes: "{count} {count|voto|votos}"
  page.paused: En pausa
  page.hold: Mantén para ver tu carta
  page.ready: Listo
  page.nobody: Nadie
  page.send: Enviar
  page.unlock: Usar los botones
  page.do_play: A jugar
  page.do_pause: Pausa
  page.do_continue: Seguir
  page.do_undo: Deshacer
  page.do_repeat: Repetir
  page.do_more_time: Más tiempo
  page.do_skip: Saltar
  page.do_vote: A votar
  page.reconnecting: Conectando otra vez con el narrador…
  page.stopped: El narrador se ha detenido.
  page.restarted: El narrador ha vuelto, y pregunta a la mesa cómo seguir.
  page.start_again: Volver al inicio
  page.closed: Los asientos se toman justo antes de repartir, y ahora no es el momento.
  page.seat_taken: Alguien acaba de tomar ese asiento. Elige otro.
  page.choose_seat: Elige tu asiento en la lista.
  page.full: No quedan asientos. Si el juego admite más, se puede añadir uno desde la página de la mesa.
  page.too_few: Este juego no se puede jugar con menos asientos.
  page.bad_name: Ese nombre no sirve. Usa hasta 40 letras normales, y que no sea un número ni la respuesta a una pregunta.
  page.name_taken: Alguien ya tiene ese nombre. Si eres tú, pide tu asiento. Si no, añade una inicial.
  page.claim_waits: Otro teléfono está pidiendo un asiento. Prueba otra vez cuando la mesa haya respondido.
  page.too_late: Eso llegó demasiado tarde, así que no cuenta.
  page.pick_first: Primero toca un nombre.
  page.old_link: Este enlace no tiene asiento. Entra de nuevo, o pide tu asiento a la mesa.
  page.wrong_code: Ese no es el código. Míralo en la página de la mesa, o pide al narrador que lo repita.
  page.needs_code: Para eso hace falta el código para entrar.
  page.foreign: Esta petición llegó desde otro sitio. Abre la dirección que dio el narrador.
  page.too_fast: Demasiados intentos. Espera unos segundos.
  page.too_long: Ese mensaje es demasiado largo.
  page.malformed: El narrador no puede leer ese mensaje. Recarga la página.
  page.not_found: Esa página no existe.
  page.table_key: Clave
  page.key_where: Para oírla, pide ver la mesa al preparar el juego, o pide ayuda mientras entran los teléfonos.
  page.needs_key: Para eso hace falta la clave de la mesa. El código solo sirve para entrar.
  page.own_claim: Este teléfono pidió el asiento, así que debe aceptarlo otra persona.
  page.no_choice: Ahora no te queda nada por elegir, así que nada ha cambiado.
  page.not_allowed: No puedes elegir eso. Elige otra vez.
  page.unsent: Eso no llegó al narrador, así que no cuenta.
  page.retrying: Tu elección aún no ha llegado. Sigo intentándolo…
  page.join_next: Entrar en la próxima partida
  page.next_game: Juegas en la próxima partida. Deja abierta esta página.
  page.no_phone: aún sin teléfono
  page.drop_free: Jugar sin {count|el asiento libre|los {count} asientos libres}
  page.claimed: Otro teléfono pide tu asiento, y vería tu carta.
  page.refuse: Rechazar
  page.allow: Es mío
  page.confirm: Confirmar
  page.your_pick: "Aún sin confirmar:"
  page.night_waits: Es de noche. No muestres tu teléfono.
  page.night_pick: Mantén tu carta para leer la pregunta. Luego toca un nombre, y confirma.
  page.night_sent: Mantén tu carta para ver el resultado.
  page.you_are_role: Eres {a role}
  page.you_are_the: Eres {the role}
  page.you_won: ¡Has ganado!
  page.you_lost: Esta vez no
  page.mayor: alcalde
  page.day: Día {number}
  page.left_at_night: Fuera durante la noche
  page.left_by_vote: Fuera por votación
  page.left_of_grief: De pena
  page.left_by_revenge: El último disparo
  page.left_removed: Dejó la mesa
  page.so_far: La historia hasta ahora
  page.guess: ¿Quiénes son {the gang}?
  page.guess_how: Tienes un intento. Cada fallo anula un acierto, y el mejor se lleva un premio.
  page.guessed: "Tu apuesta:"
  page.tap_seat: Toca a un jugador
  page.tap_seats: Toca a cada uno
  page.type_or_ask: Responde, o pregunta al narrador
  page.change_game: Cambiar el juego
  page.ask: Preguntas
  page.score: Victorias
  page.awards: Premios
  page.next_deck: "La próxima, para {count}:"
  page.more_roles: Más personajes ({count})
  page.fair: Un mazo justo
  page.unfair: Un mazo desigual
  page.town_share: "{town}: {count}% de las partidas de prueba"
  page.timer_discussion: Debate
  page.timer_speech: Cada turno
  page.timer_window: Turno de noche
  page.timer_defence: Defensa
  page.way_cards: Cartas
  page.way_host: Un anfitrión
  page.way_keypad: Teclado
  page.way_codes: Hojas de códigos
  page.way_phones: Teléfonos
