# Model-written, and not yet read by a native speaker.
# How Spanish speakers answer each kind of question. docs/understanding.md explains the templates.

synonyms:
  cards: [carta, mazo]
  keypad: [teclas, ordenador, computadora, portátil]
  codes: [código, hojas, hojas impresas]
  phones: [teléfono, móvil, celular]
  host: [moderador, moderadora, anfitrión, anfitriona]
  tie: [empatados, empataron, empatan, tablas, iguales]
  guilty: [condenado, condenada]
  innocent: [absuelto, absuelta]
  citizen: [ciudadano, civil, aldeano, aldeana, pueblerino, inocente]
  commissioner: [comisario, policía, inspector, inspectora, detective]
  maniac: [asesino en serie, psicópata, loco]
  town: [pueblo, los buenos]
  "12": [una docena]

stories:
  classic-es: [clásico, normal, de siempre, tradicional, original, básico, mafiosos]
  werewolf-es: [lobo, lobos, hombre lobo, hombres lobo, licántropos]

parts:
  elegir: elijo|elegimos|eligió|eligieron|elegido|escojo|escogemos|escogió|quiero|queremos|prefiero|preferimos|decidimos|nos quedamos con|vamos (con|por)
  cifra: dos|tres|cuatro|cinco|seis|siete|ocho|nueve|diez|2|3|4|5|6|7|8|9|10
  palo rojo: corazones|diamantes|rombos

sentences:
  seat:
    (filler):
      - <elegir>
      - jugador|jugadora|número|asiento|persona|pobre|contra|debajo|arriba|encima|fuera|mesa|pueblo
      - voto|votos|votamos|votaron|más|mayoría|manos|dedos|señalamos|señalan|nomino|nominamos|acuso|acusamos|gana|ganó|pierde|perdió|sale|va
      - eliminamos|echamos|matan|mataron|mató|muere|murió|víctima|atacaron|protegió|salvó|investigó|papel|papelito|vaso|ficha|veo|con {number} votos
    (talk):
      - "{seat} no (es|era|fue|ha)|{seat} es (un|una|mi|bueno|buena|inocente)|{seat} de (nosotros|ellos|ustedes)"
      - "{seat} (votó|nominó|eligió|mató) (a|al|por|contra)|cada uno|{start} una (cosa|pregunta)"

  answer nobody:
    nobody:
      - ninguna|en blanco|vacía|no (hay|había|tiene|veo) (nada|nadie|ninguno|[ningún] (papel|papelito|número))|ningún (número|papel|papelito|jugador)
      - no (votamos|elegimos|acusamos|nominamos|echamos|eligió|eligieron|mataron|atraparon) a nadie|no murió nadie|nos abstenemos
    (filler): vaso|debajo|más

  answer no_more:
    nobody: no hay (más|nadie más)|(ninguno|nada) más|ya está|basta|terminamos

  answer lover:
    lover: "[un|el] papelito"
    (filler): estaba|estoy|no [estoy|estaba|soy|era] (enamorado|enamorada|amante)

  answer tie:
    (filler): un|entre|votos

  number:
    (filler):
      - jugadores|jugadoras|personas|amigos|manos|mano|votos|voto|arriba|levantadas|contra|a favor|jugamos|jugando
      - jugar|vamos a (ser|jugar)|seremos|cuento|conté|veo|total|número|lote|mesa|conmigo|contándome
    (doubt): unos|unas|como|más o menos|casi|aproximadamente|al menos|(más|menos) de
    "{number}": "{number}"
    "0": ninguna [mano]|ninguno|nadie|ningún voto|ni (una|uno)|no hay (manos|votos|ninguna|ninguno)
    "1": un [solo] voto
    "1 (weak)": solo yo
    "2 (unsure)": un par

  code:
    "{code}": "{code}"
    (filler): código|códigos|número|mío|hoja|primero

  between_codes:
    and: y [luego|después]|luego|después

  role:
    carta roja (called): <cifra> de <palo rojo>|<cifra> rojo|<palo rojo>
    picas (called): <cifra> de picas
    (talk): mi (jefe|doctor|médico)|{role} (no|debería|debe|sigue|dijo)
    (filler): un|una|uno de|su|carta|personaje|{seat}|simple|pobre|miembro|parte|salió|tenía|tocó

  team:
    (filler): equipo|bando|protesta|protestan|protestamos

  word:
    (filler):
      - <elegir>
      - jugar|juguemos|jugamos|usar|usemos|usamos|probar|probemos|pon|hagamos|trajimos|un|una|unas|unos|nuestros|versión|historia|juego|partida|modo|opción|suena
    (talk): ya jugamos

  answer classic-es:
    classic-es (weak): mafia

  answer yes:
    yes:
      - sip|sipi|ajá|afirmativo|exacto|exactamente|efectivamente|confirmo|confirmado|cierto|claro que sí|(creo|creemos|supongo|me temo) que sí|por supuesto|desde luego
      - (es|está) (correcto|cierto|bien|así)|(entendiste|oíste) bien|adelante|hazlo|por qué no|cómo no|de acuerdo
    yes (weak): vale|claro|bien|bueno|dale|venga|perfecto|seguro|va|{start} por favor {end}
    (filler): alguien|algunos|varios|uno|una|dos|primera vez|nuevo|nueva|nuevos|jugado|jugar|sabemos|conocemos|reglas|juego|explica|explícanos|queremos|nunca (he|hemos|ha|han) jugado
    (talk): (di|digan|dice|dijo|decir) [que] (sí|no)|sí o no|si (fuera|quieres|quieren|tú|él|ella|alguien|me|te|le)

  answer no:
    no:
      - nadie está de acuerdo|no (estoy|estamos) de acuerdo|nop|nel|negativo|falso|para nada|qué va|de ninguna manera
      - (todavía|aún|ahora|hoy|mejor) no|no hace falta|(claro|creo|creemos|me temo) que no|no [lo] creo
      - "[eso] no (es|era|está) (correcto|cierto|así|eso|bien)|está mal|te equivocas|(oíste|entendiste) mal"
    (talk): no (sé|importa|pasa nada|hay problema|te preocupes|me digas|puede ser|manches)

  answer done:
    done:
      - lista|listas|preparado|preparada|preparados|terminado|terminamos|terminé|acabamos|ya estamos|[ya] (lo|la|las|los) (tengo|tenemos|vi|vimos)
      - adelante|sigue|continúa|empieza|empecemos|puedes (seguir|empezar|continuar)
    done (weak): vale|ya|dale|venga|vamos
    (filler): cartas|vasos|papelitos|repartido|visto|mirado|personaje
    (negation): nadie|ninguno|(solo|algunos) {number}|{number} de nosotros|algunos|casi|todavía|aún|falta|faltan
