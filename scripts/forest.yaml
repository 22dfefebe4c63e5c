# For young children: nobody dies.
title: Forest Thieves
rulebook: forest
voice: linda

words:
  place: forest
  executed: driven out of the forest
  killed: robbed

teams:
  forest: {name: honest animals, many: yes, say: [forest, animals]}
  thieves: {name: thieves, many: yes}

roles:
  animal: {name: honest animal, say: [animal]}
