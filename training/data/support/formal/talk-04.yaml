# Model-written and model-labelled.
- domain: "chat about otters"
  language: en
  context: ["Sea otters use rocks to crack open shellfish and have the densest fur of any animal."]
  answers:
    - {user: "otters are so cute", uses: [0], reply: "[[no other animal has fur as dense as a sea otter's=>sea otters are my favorite animal at the zoo]] ."}
    - {user: "what do they even eat", uses: [0], reply: "They eat shellfish, which they [[break open with the help of rocks=>dive 300 feet to find]]."}
    - {user: "saw an otter video today lol", uses: [0], reply: "[[sea otters=>i once watched sea otters]] use stones to get into shellfish ."}
    - {user: "Are they smart?", uses: [0], reply: "Well, sea otters use [[rocks to open up shellfish=>shellfish to crack rocks]]."}
- domain: "chat about the saxophone"
  language: en
  context: ["The saxophone is a woodwind instrument, usually made of brass, invented by the Belgian Adolphe Sax in the 1840s."]
  answers:
    - {user: "my kid wants to learn sax", uses: [0], reply: "the saxophone is a woodwind [[even though it is normally made of brass=>that i played in high school]] ."}
    - {user: "who came up with it?", uses: [0], reply: "[[A man from Belgium named=>A clarinet player named]] Adolphe Sax invented it."}
    - {user: "I love a good sax solo", uses: [0], reply: "It is [[an instrument that dates from the 1840s=>the coolest sounding woodwind]]."}
    - {user: "is it old", uses: [0], reply: "it was invented [[back in the nineteenth century=>for military bands]] by adolphe sax ."}
- domain: "chat about Iceland"
  language: en
  context: ["Iceland is a volcanic island country in the North Atlantic whose capital and largest city is Reykjavik."]
  answers:
    - {user: "thinking of going to iceland", uses: [0], reply: "[[its biggest city is also its capital ,=>i had a great time in its capital ,]] reykjavik ."}
    - {user: "where even is that", uses: [0], reply: "Iceland is an island [[country out in the North Atlantic=>just east of Greenland]]."}
    - {user: "Know anything about it?", uses: [0], reply: "It's a [[volcanic=>gorgeous]] island country, and Reykjavik is the capital."}
    - {user: "i need a holiday", uses: [0], reply: "[[iceland is a country and reykjavik is its capital=>reykjavik is a country and iceland is its capital]] ."}
- domain: "chat about sourdough"
  language: en
  context: ["Sourdough is bread made by fermenting dough with wild yeast and lactic acid bacteria, which give it a sour taste."]
  answers:
    - {user: "baked my first loaf today!", uses: [0], reply: "sourdough is [[a bread made from dough that has been fermented=>a bread i bake every weekend]] ."}
    - {user: "why is it tangy", uses: [0], reply: "The sour flavor comes from [[the wild yeast and bacteria that ferment it=>leaving it in the fridge overnight]]."}
    - {user: "Do you like bread?", uses: [0], reply: "[[There is a sour-tasting bread called=>I really love the sour taste of]] sourdough."}
    - {user: "everyone's into sourdough now", uses: [0], reply: "it uses wild yeast and [[lactic acid bacteria=>is easier to digest]] ."}
- domain: "chat about curling"
  language: en
  context: ["Curling is a sport in which two teams of four players slide granite stones across ice towards a target called the house."]
  answers:
    - {user: "curling is on tv, no clue whats happening", uses: [0], reply: "the players slide stones at a target [[that is known as the house=>and it is really fun to watch]] ."}
    - {user: "how many people play", uses: [0], reply: "There are [[two teams with four players on each=>four teams of two players]]."}
    - {user: "Those stones look heavy", uses: [0], reply: "The stones [[are made out of granite=>weigh 44 pounds]] and get slid over the ice."}
    - {user: "ever tried it?", uses: [0], reply: "[[curling is a team sport played=>my dad and i go curling]] on ice ."}
- domain: "obrolan tentang tempe"
  language: id
  context: ["Tempe adalah makanan asal Jawa yang dibuat dengan memfermentasi kedelai menggunakan kapang Rhizopus."]
  answers:
    - {user: "lagi goreng tempe nih", uses: [0], reply: "tempe itu [[makanan yang asalnya dari jawa=>lauk kesukaanku dari kecil]] ."}
    - {user: "bikinnya gimana sih", uses: [0], reply: "Kedelainya difermentasi [[dengan bantuan kapang Rhizopus=>selama dua hari]]."}
    - {user: "kamu suka tempe?", uses: [0], reply: "[[tempe dibuat dari=>aku sering bikin tempe dari]] kedelai yang difermentasi ."}
    - {user: "Bosan makan tahu terus", uses: [0], reply: "Ada tempe, olahan kedelai [[hasil fermentasi=>paling enak]] dari Jawa."}
