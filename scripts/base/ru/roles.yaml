# Model-written, and not yet read by a native speaker.
# The names and cards of every shipped rulebook's roles.
roles:
  boss: {name: дон, plural: доны, forms: {gen: дона}, card: туз пик, say: [босс, туз пик, пиковый туз]}
  don: {name: дон, plural: доны, forms: {gen: дона}, card: туз пик, say: [туз пик, пиковый туз]}
  mafia: {name: мафиози, plural: мафиози, forms: {gen: мафиози}, card: пиковая карта с числом, say: [мафия, пики]}
  thief: {name: вор, plural: воры, forms: {gen: вора}, card: пиковая карта с числом, say: [пики]}
  maniac: {name: маньяк, plural: маньяки, forms: {gen: маньяка}, card: туз треф, say: [туз треф, туз крестей]}
  trickster: {name: хитрец, plural: хитрецы, forms: {gen: хитреца}, card: туз треф, say: [туз треф, туз крестей]}
  commissioner: {name: комиссар, plural: комиссары, forms: {gen: комиссара}, card: король червей, say: [король червей]}
  sheriff: {name: шериф, plural: шерифы, forms: {gen: шерифа}, card: король червей, say: [король червей]}
  deputy: {name: заместитель, plural: заместители, forms: {gen: заместителя}, card: король бубен, say: [король бубен]}
  doctor: {name: доктор, plural: доктора, forms: {gen: доктора}, card: валет червей, say: [врач, валет червей]}
  watchman: {name: сторож, plural: сторожа, forms: {gen: сторожа}, card: валет червей, say: [валет червей]}
  defender: {name: защитник, plural: защитники, forms: {gen: защитника}, card: дама червей, say: [дама червей]}
  citizen:
    name: мирный житель
    plural: мирные жители
    forms: {gen: мирного жителя}
    card: красная карта с числом
    say: [мирный, мирная, красная карта, красная]
  animal:
    name: честный зверь
    plural: честные звери
    forms: {gen: честного зверя}
    card: красная карта с числом
    say: [зверь, красная карта, красная]

teams:
  town: {name: мирные жители, many: yes, forms: {gen: мирных жителей}}
  mafia: {name: мафия, forms: {gen: мафии}}
  forest: {name: честные звери, many: yes, forms: {gen: честных зверей}}
  thieves: {name: воры, many: yes, forms: {gen: воров}}
  red: {name: красные, many: yes, forms: {gen: красных}}
  black: {name: чёрные, many: yes, forms: {gen: чёрных}, say: [черные]}
