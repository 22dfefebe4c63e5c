# Model-written, and not yet read by a native speaker.
# The names and cards of the extra roles. Their cards are numbered ones, so the rest stay free for a story's own.
roles:
  tracker: {name: следопыт, plural: следопыты, forms: {gen: следопыта}, card: двойка бубен, say: [двойка бубен]}
  watcher: {name: наблюдатель, plural: наблюдатели, forms: {gen: наблюдателя}, card: тройка бубен, say: [дозорный, тройка бубен]}
  veteran: {name: ветеран, plural: ветераны, forms: {gen: ветерана}, card: двойка червей, say: [двойка червей]}
  jailer: {name: тюремщик, plural: тюремщики, forms: {gen: тюремщика}, card: тройка червей, say: [надзиратель, тройка червей]}
  coachman: {name: кучер, plural: кучера, forms: {gen: кучера}, card: четвёрка червей, say: [извозчик, водитель, четвёрка червей]}
  fox: {name: лис, plural: лисы, forms: {gen: лиса}, card: пятёрка червей, say: [лисица, пятёрка червей]}
  bear_keeper: {name: медвежатник, plural: медвежатники, forms: {gen: медвежатника}, card: шестёрка червей, say: [укротитель, медведь, шестёрка червей]}
  fool: {name: чудак, plural: чудаки, forms: {gen: чудака}, card: четвёрка бубен, say: [лжепровидец, четвёрка бубен]}
  lycan: {name: ликан, plural: ликаны, forms: {gen: ликана}, card: семёрка червей, say: [ликантроп, семёрка червей]}
  scapegoat: {name: козёл отпущения, plural: козлы отпущения, forms: {gen: козла отпущения}, card: восьмёрка червей, say: [козёл, восьмёрка червей]}
  raven: {name: ворон, plural: вороны, forms: {gen: ворона}, card: девятка червей, say: [девятка червей]}
  double: {name: двойник, plural: двойники, forms: {gen: двойника}, card: пятёрка бубен, say: [доппельгангер, пятёрка бубен]}
  wolf_cub: {name: волчонок, plural: волчата, forms: {gen: волчонка}, card: двойка пик, say: [двойка пик]}
  alpha: {name: вожак, plural: вожаки, forms: {gen: вожака}, card: тройка пик, say: [альфа, тройка пик]}
  framer: {name: клеветник, plural: клеветники, forms: {gen: клеветника}, card: четвёрка пик, say: [четвёрка пик]}
  sorcerer: {name: колдун, plural: колдуны, forms: {gen: колдуна}, card: пятёрка пик, say: [колдунья, пятёрка пик]}
  white_wolf: {name: белый волк, plural: белые волки, forms: {gen: белого волка}, card: шестёрка пик, say: [белый оборотень, шестёрка пик]}
  piper: {name: флейтист, plural: флейтисты, forms: {gen: флейтиста}, card: шестёрка бубен, say: [крысолов, дудочник, шестёрка бубен]}
  arsonist: {name: поджигатель, plural: поджигатели, forms: {gen: поджигателя}, card: семёрка бубен, say: [пироман, семёрка бубен]}
  executioner: {name: палач, plural: палачи, forms: {gen: палача}, card: восьмёрка бубен, say: [восьмёрка бубен]}
  survivor: {name: выживальщик, plural: выживальщики, forms: {gen: выживальщика}, card: десятка червей, say: [выживший, десятка червей]}
