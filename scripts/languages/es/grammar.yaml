# Model-written, and not yet read by a native speaker.
# How Spanish sentences are built, whatever the question. docs/understanding.md explains the templates.
# Accents don't count in matching, so "si" (if) can't be told from "sí" by its letters alone.

spellings:
  ok: vale
  okey: vale
  porfa: por favor
  quizá: quizás
  pa: para
  nº: número

endings: [es, s]

parts:
  ser: es|son|era|eran|fue|fueron|soy|somos|será|sería|ha sido
  ellos: él|ella|ellos|ellas|tú|usted|alguien|todos|la gente
  unidad de tiempo: segundo|segundos|minuto|minutos|momento|momentito|rato|hora|horas|día|días|semana|semanas|mes|meses|año|años
  titubeo: eh|ehh|em|emm|mm|mmm|ah|oh|pues|bueno|este|o sea|a ver|vamos a ver|déjame ver

sentences:
  # What shows that a name is only being called.
  calling:
    (filler): hola|oye|mira|venga|pobre|adiós|vaya|uf|ay|jaja|en serio|gracias

  always:
    (filler):
      - <titubeo>
      - vale|bien|sí|ya|ahora|entonces|oye|hola|mira|venga|dale|ándale|órale|claro|de acuerdo
      - por favor|[muchas] gracias|disculpa|hombre|amigo|tío|chicos|señor|güey|che
      - (creo|creemos|pienso|pensamos|supongo|me parece|diría|digo) [que]|yo|nosotros|nosotras
      - seguro|obviamente|claramente|definitivamente|por supuesto|desde luego|sin duda|la verdad|probablemente|por desgracia|por fin|exactamente|vaya|uf|ay|jaja
    (request):
      - puedes|podrías|puede|podría|podemos|podríamos|se puede|vamos a|qué tal [si]|por qué no|te importa|si (puedes|se puede|no te importa|es posible)
    (correction):
      - no (solo|solamente)|perdón|perdona|mejor [dicho]|(quiero|quise|quería) decir|en realidad|más bien|me equivoqué|corrijo|uy
    (retraction):
      - "{start} no {end}"
      - no no|espera|un momento|olvídalo|es broma|era broma
    (negation):
      - no|nunca|jamás|ni|tampoco|sin|excepto|menos|salvo|en (vez|lugar) de|para nada
    (doubt):
      - o|u|quizás|tal vez|a lo mejor|puede (ser|que [sea])|igual|capaz|no (sé|sabemos)|ni idea|no (estoy|estamos) (seguro|segura|seguros)
    (and): y|e|además de
    (break): pero|sino|porque|así que|aunque|ya que|por (eso|lo tanto)
    (condition): cuando|a menos que|en caso de|hasta que|ojalá|imagina|supongamos|si (fuera|fuese|sale|dice|dices|miente|no fuera|él|ella|tú|alguien)

  address:
    (talk):
      - (el|un|este|ese|nuestro|del|al) narrador|(di|digan|dice|dijo|decir|palabra) narrador
      - narrador (dijo|dice|ha dicho|cree|sabe|no sabe|está|es un)

  answer:
    (filler):
      - <ser>|el|la|lo|los|las|le|al|del|a|de|en|con|por|para|que|eso|esto|ese|esa|me|nos|se|mi|nuestro|hay|está
      - están|estamos|ha|han|hemos|tiene|tienen|tenemos|tengo|aquí|ahí|todo|todos|solo|muy|también|otra vez
      - dice|pone|dije|parece [que]|resulta que|debe ser|tiene que ser|va a ser
      - (nadie|ninguno|ninguna) (salvo|excepto|menos|más que)
      - respuesta|esta (vez|ronda|noche)|hoy|al final|por ahora|como siempre|lo sabía
    (question):
      - quién|quiénes|cuál|cuáles|cómo|dónde|por qué|cuántos|cuántas|eres|tienes|quieres|verdad que
    (talk):
      - (<ellos>|{seat}) [siempre|nunca|ya|me] (dice|dijo|dicen|cree|piensa|sabe|quiere|preguntó|miente|mintió|está mintiendo)
      - no digas|{start} (di|dile|pregunta)
      - "{number} <unidad de tiempo>|{number} (veces|euros|pesos|dólares|por ciento|y (media|cuarto)|en punto)|(a|son) las {number}"
      - la (última|otra|próxima) (vez|semana|partida)|ayer|mañana|antes

  asked:
    repeat:
      - qué|cómo [dices]|mande|{start} (perdón|perdona|disculpa) {end}|(repite|repita|repetir|repítelo|repetirlo) [eso|la pregunta|las opciones]|[dilo] (otra vez|de nuevo)|una vez más
      - qué (dijiste|has dicho|dijo)|cuál (es|era) la pregunta|cuáles (son|eran) las opciones|no [te|lo] (oí|oímos|escuché|entendí|entiendo|he oído|he entendido) [bien]
    undo:
      - (vuelve|volver|volvamos) [atrás]|atrás|retrocede|deshacer|deshaz [eso]|pregunta anterior|espera [eso] está mal

  duration:
    "{number}": "{number} segundos"
    "{number}:0": "{number} (minuto|minutos)"
    "{number}:30": "{number} minutos y medio"
    "{number}:{number}": "{number} (minuto|minutos) [y|con] {number} [segundos]"
    "30": medio minuto
    "60": un minuto
    "90": "[un] minuto y medio"
    "120": un par de minutos
