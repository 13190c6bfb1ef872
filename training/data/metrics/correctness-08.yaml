# Model-written and model-labelled.
- language: en
  input: "who was president during the cuban missile crisis"
  reference: "John Fitzgerald Kennedy"
  correct: ["JFK", "The crisis lasted thirteen days in October 1962 1. It ended when Khrushchev agreed to withdraw the missiles after talks with President Kennedy 2."]
  incorrect: ["Robert Kennedy", "Dwight Eisenhower was president at the time, and he was later succeeded by John F. Kennedy 1."]
- language: en
  input: "what is the capital of australia"
  reference: "Canberra, ACT | Canberra City | Capital of Australia | Canberra"
  correct: ["canberra", "It isn't Sydney or Melbourne. The two rivals compromised on a new city, Canberra."]
  incorrect: ["sydney", "The capital of Australia is a planned city that houses the federal parliament and the High Court."]
- language: en
  input: "when was the first iphone released"
  reference: "June 29, 2007"
  correct: ["summer 2007", "Steve Jobs showed it in January, and it went on sale in the US on 29 June 2007[2]."]
  incorrect: ["June 29, 2008", "The first iPhone was released by Apple and came with 4 or 8 GB of storage[2]."]
- language: en
  input: "what score is love in tennis"
  reference: "nil/zero"
  correct: ["0", "It means the player has no points yet."]
  incorrect: ["15", "It means the players are tied at forty."]
- language: id
  input: "gunung tertinggi di indonesia"
  reference: "Carstensz Pyramid / Piramida Carstensz / Puncak Jaya"
  correct: ["Puncak Jaya", "Dengan tinggi 4.884 meter, puncak tertinggi ada di Papua, yaitu Carstensz [1]."]
  incorrect: ["Gunung Kerinci", "Yang tertinggi adalah Semeru, disusul Puncak Jaya di Papua [1]."]
- language: en
  input: "who discovered penicillin"
  reference: "Sir Alexander Fleming"
  correct: ["Fleming", "Florey and Chain turned it into a usable drug, but the discovery itself was made in 1928 by the Scottish bacteriologist Alexander Fleming."]
  incorrect: ["Ian Fleming", "Penicillin was discovered by accident in 1928, when mould contaminated a dish at St Mary's Hospital in London."]
- language: en
  input: "what are the official languages of switzerland name one"
  reference: "German/French/Italian/Romansh"
  correct: ["Romansh", "Italian is one, spoken mainly in Ticino."]
  incorrect: ["Dutch", "English is one, spoken widely in Zurich."]
- language: en
  input: "how many bones are in the adult human body"
  reference: "206"
  correct: ["two hundred and six", "Babies are born with around 270 1. Many fuse as we grow, leaving 206 in adulthood 2."]
  incorrect: ["two hundred and sixteen", "Babies are born with 206 bones, and the number rises to 270 in adulthood 1."]
- language: en
  input: "where does the amazon river end"
  reference: "the Atlantic Ocean/Atlantic"
  correct: ["Atlantic coast of Brazil", "It rises in the Andes and runs east across the continent before emptying into the Atlantic near Marajó Island."]
  incorrect: ["the Pacific coast of Peru", "The Amazon carries more water than any other river and flows for about 6,400 km."]
- language: en
  input: "what is the only even prime number"
  reference: "2"
  correct: ["two", "Every other even number can be divided by it, so the answer is 2."]
  incorrect: ["0", "The only even prime is 4, since it equals 2 times 2."]
- language: en
  input: "what vitamin do you get from sunlight"
  reference: "Cholecalciferol | Vit D | Vitamin-D | D vitamin"
  correct: ["D", "UVB rays prompt your skin to make vitamin D3 1 2."]
  incorrect: ["C", "UVB rays prompt your skin to make vitamin B12 1 2."]
- language: id
  input: "tahun berapa sumpah pemuda"
  reference: "28 Oktober 1928"
  correct: ["1928", "Ikrar itu dibacakan di Batavia pada hari kedua Kongres Pemuda II, 28 Oktober 1928."]
  incorrect: ["1908", "Sumpah Pemuda diikrarkan pada 28 Oktober 1929 di Batavia."]
- language: en
  input: "who killed achilles in greek mythology"
  reference: "Alexandros/Paris, prince of Troy"
  correct: ["Paris", "After slaying Hector, Achilles was brought down by an arrow to the heel, shot by Hector's brother Paris."]
  incorrect: ["Hector", "Achilles killed Paris outside the walls of Troy."]
- language: en
  input: "how far is the moon from earth"
  reference: "384,400 km"
  correct: ["about 239,000 miles", "The distance varies through its orbit, but it averages roughly 384,000 kilometres 1."]
  incorrect: ["about 384,400 miles", "The Moon is about 150 million kilometres away on average 1."]
- language: en
  input: "what was istanbul called before"
  reference: "Byzantium/Byzantion/New Rome/Constantinople"
  correct: ["Constantinople", "The Greek colonists who founded it knew it as Byzantium."]
  incorrect: ["Smyrna", "I couldn't find reliable information about the city's earlier names."]
- language: en
  input: "do sharks have bones"
  reference: "No"
  correct: ["Nope, just cartilage.", "Their skeletons are made entirely of cartilage, the same stuff as your ears 1."]
  incorrect: ["Yes, about 200.", "Sharks have been around for over 400 million years and have no natural predators besides orcas 1."]
- language: en
  input: "who plays iron man in the avengers"
  reference: "Robert John Downey Jr. | RDJ | Downey, Robert Jr"
  correct: ["Robert Downey Jr", "The cast includes Chris Evans as Captain America, Mark Ruffalo as the Hulk and Downey as Tony Stark."]
  incorrect: ["Chris Evans", "Chris Hemsworth plays Iron Man, alongside Robert Downey Jr. as Thor."]
- language: id
  input: "berapa kali indonesia juara piala dunia sepak bola"
  reference: "0"
  correct: ["Belum pernah.", "Indonesia tampil pada 1938 sebagai Hindia Belanda, tetapi tidak pernah menjadi juara."]
  incorrect: ["1", "Indonesia pernah juara satu kali, yaitu pada 1938."]
- language: en
  input: "when did the french revolution start"
  reference: "1789"
  correct: ["5 May 1789", "Years of debt and poor harvests came to a head when the Estates General met, and the Bastille fell on 14 July 1789 12."]
  incorrect: ["14 July 1798", "It began in 1788 with the storming of the Bastille 12."]
- language: en
  input: "what is table salt made of"
  reference: "NaCl / sodium and chlorine"
  correct: ["sodium chloride", "It's a crystal of sodium and chloride ions in equal numbers."]
  incorrect: ["potassium chloride", "It's a crystal of sodium bicarbonate, often with added iodine."]
- language: en
  input: "where was napoleon born"
  reference: "Ajaccio, Corsica"
  correct: ["on Corsica", "He was born on 15 August 1769 at the family home in Ajaccio."]
  incorrect: ["on Elba", "Napoleon was born on Saint Helena and later exiled to Corsica."]
- language: en
  input: "what is a baby kangaroo called"
  reference: "Joeys | Joey (marsupial) | pouch young"
  correct: ["a joey", "Males are boomers, females are flyers and the babies are joeys 1."]
  incorrect: ["a kit", "A baby kangaroo is the size of a jellybean at birth and crawls into the pouch 1."]
- language: en
  input: "how many players are on a baseball field for one team"
  reference: "9"
  correct: ["nine players", "A pitcher, a catcher, four infielders and three outfielders, so nine in all."]
  incorrect: ["eleven players", "Each team fields 10 players over 9 innings."]
- language: id
  input: "siapa wakil presiden pertama indonesia"
  reference: "Drs. H. Mohammad Hatta | Moh. Hatta"
  correct: ["Bung Hatta", "Pada 18 Agustus 1945, PPKI memilih Soekarno sebagai presiden dan Hatta sebagai wakilnya 1."]
  incorrect: ["Sutan Sjahrir", "Soekarno adalah wakil presiden pertama, mendampingi Presiden Mohammad Hatta 1."]
- language: en
  input: "what part of the cell makes energy"
  reference: "mitochondrion"
  correct: ["the mitochondria", "The nucleus stores DNA and ribosomes build proteins, while most ATP comes from the mitochondria."]
  incorrect: ["the ribosomes", "Energy is made in the Golgi apparatus and then sent to the mitochondria."]
- language: en
  input: "who sang i will always love you"
  reference: "Dolly Parton/Linda Ronstadt/Whitney Houston"
  correct: ["Whitney Houston", "It was written and first recorded by Dolly Parton, who released it in 1974."]
  incorrect: ["Mariah Carey", "The song was a huge hit in 1992 thanks to the film The Bodyguard."]
- language: en
  input: "how many legs does an earthworm have"
  reference: "none"
  correct: ["Zero, it moves with tiny bristles.", "0"]
  incorrect: ["Twelve, all of them very short.", "7"]
- language: en
  input: "what is the longest river in europe"
  reference: "Volga"
  correct: ["Russia's Volga River", "The Danube passes through the most countries, but at about 3,530 km the Volga is longer[1]."]
  incorrect: ["the Danube", "As an AI, I can't look up current geographical rankings. Please check an atlas."]
- language: en
  input: "when did world war 2 end"
  reference: "2 September 1945/15 August 1945/8 May 1945"
  correct: ["1945", "In Europe the fighting ended with Germany's surrender on May 8, 1945."]
  incorrect: ["1944", "The war ended on September 2, 1946, aboard the USS Missouri."]
- language: id
  input: "planet apa yang disebut planet merah"
  reference: "Mars"
  correct: ["planet Mars", "Julukan itu muncul karena besi oksida di permukaannya, dan pemiliknya adalah Mars, planet keempat dari Matahari."]
  incorrect: ["planet Merkurius", "Planet merah adalah Jupiter, yang letaknya setelah Mars."]
