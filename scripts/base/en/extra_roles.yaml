# The names and cards of the extra roles. Their cards are numbered ones, so the rest stay free for a story's own.
roles:
  tracker: {card: the two of diamonds, say: [stalker, two of diamonds]}
  watcher: {card: the three of diamonds, say: [lookout, three of diamonds]}
  veteran: {card: the two of hearts, say: [paranoid gun owner, two of hearts]}
  jailer: {card: the three of hearts, say: [jailor, gaoler, jailkeeper, three of hearts]}
  coachman: {card: the four of hearts, say: [bus driver, transporter, four of hearts]}
  fox: {card: the five of hearts, say: [vixen, five of hearts]}
  bear_keeper: {card: the six of hearts, say: [bear tamer, bear, six of hearts]}
  fool: {card: the four of diamonds, say: [false seer, four of diamonds]}
  lycan: {card: the seven of hearts, say: [miller, wolfman, seven of hearts]}
  scapegoat: {card: the eight of hearts, say: [scape goat, goat, eight of hearts]}
  raven: {card: the nine of hearts, say: [crow, nine of hearts]}
  double: {card: the five of diamonds, say: [doppelganger, clone, five of diamonds]}
  wolf_cub: {card: the two of spades, say: [cub, wolf pup, baby wolf, two of spades]}
  alpha: {card: the three of spades, say: [alpha wolf, alpha werewolf, father wolf, three of spades]}
  framer: {card: the four of spades, say: [four of spades]}
  sorcerer: {card: the five of spades, say: [warlock, five of spades]}
  white_wolf: {card: the six of spades, say: [white werewolf, six of spades]}
  piper: {card: the six of diamonds, say: [pied piper, flute player, six of diamonds]}
  arsonist: {card: the seven of diamonds, say: [pyromaniac, firebug, seven of diamonds]}
  executioner: {card: the eight of diamonds, say: [lyncher, hangman, headhunter, eight of diamonds]}
  survivor: {card: the ten of hearts, say: [ten of hearts]}
