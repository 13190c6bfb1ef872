# Model-written and model-labelled.
- language: en
  input: "Where is the Eiffel Tower?"
  relevant: ["The Eiffel Tower is in Brazil.", "In Tokyo."]
  irrelevant: ["The Eiffel Tower is made of iron.", "Paris has many cafes."]
- language: en
  input: "Who wrote Hamlet?"
  relevant: ["Hamlet was written by Elvis Presley.", "Isaac Newton wrote it."]
  irrelevant: ["Hamlet is a long play.", "It was written around 1600."]
- language: en
  input: "How many legs does a spider have?"
  relevant: ["A spider has two legs.", "Forty."]
  irrelevant: ["Spiders spin webs.", "A spider's legs are hairy."]
- language: en
  input: "When did the Second World War end?"
  relevant: ["The war ended in 1998.", "It ended in 1945."]
  irrelevant: ["The war ended with a surrender.", "Many countries fought in it."]
- language: en
  input: "What is the capital of Japan?"
  relevant: ["The capital of Japan is Madrid.", "Nairobi."]
  irrelevant: ["Japan is an island country.", "The capital of Spain is Madrid."]
- language: en
  input: "Which continent is Kenya in?"
  relevant: ["Kenya is in Europe.", "It's in Africa."]
  irrelevant: ["Kenya exports tea.", "Peru is in South America."]
- language: en
  input: "What colour is a ripe banana?"
  relevant: ["A ripe banana is blue.", "Purple, usually."]
  irrelevant: ["A ripe banana is sweet.", "Bananas grow in bunches."]
- language: en
  input: "At what temperature does water boil?"
  relevant: ["Water boils at 12 degrees.", "At 100 °C."]
  irrelevant: ["Water turns into steam.", "Use a kettle with a lid."]
- language: en
  input: "Where do penguins live?"
  relevant: ["Penguins live in the Sahara.", "On the moon."]
  irrelevant: ["Penguins eat fish.", "Penguins cannot fly."]
- language: en
  input: "What language is spoken in Brazil?"
  relevant: ["Brazilians speak Korean.", "Portuguese."]
  irrelevant: ["Brazil is very large.", "Languages change over time."]
- language: en
  input: "Where is Mount Everest?"
  relevant: ["Mount Everest is in Belgium.", "Everest is in Florida."]
  irrelevant: ["Mount Everest is very high.", "It was first climbed in 1953."]
- language: en
  input: "What is 7 times 8?"
  relevant: ["7 times 8 is 15.", "56"]
  irrelevant: ["Multiplication is repeated addition.", "7 is a prime number."]
- language: en
  input: "Which planet is nearest to the sun?"
  relevant: ["Neptune is the nearest.", "The nearest planet is Jupiter."]
  irrelevant: ["The sun is a star.", "Planets move in ellipses."]
- language: en
  input: "What do cows drink?"
  relevant: ["Cows drink petrol.", "Water."]
  irrelevant: ["Cows sleep lying down.", "Cows have four stomach chambers."]
- language: en
  input: "Which ocean is Hawaii in?"
  relevant: ["Hawaii is in the Arctic Ocean.", "The Atlantic."]
  irrelevant: ["Hawaii has volcanoes.", "Oceans are salty."]
- language: en
  input: "Where is the Great Wall?"
  relevant: ["The Great Wall is in Mexico.", "It runs across northern China."]
  irrelevant: ["The Great Wall is very old.", "The pyramids are in Egypt."]
- language: en
  input: "Who invented the telephone?"
  relevant: ["Cleopatra invented the telephone.", "That was Mozart."]
  irrelevant: ["The telephone changed business.", "It was patented in 1876."]
- language: en
  input: "What currency does India use?"
  relevant: ["India uses the euro.", "The rupee."]
  irrelevant: ["India has many banks.", "Currencies rise and fall."]
- language: en
  input: "How long is a week?"
  relevant: ["A week lasts nineteen days.", "Seven days."]
  irrelevant: ["A week starts on Monday.", "A year has twelve months."]
- language: en
  input: "Where does the Amazon flow?"
  relevant: ["The Amazon flows through Norway.", "Through Australia, into the Red Sea."]
  irrelevant: ["The Amazon has piranhas.", "Rivers carry silt."]
- language: id
  input: "Di mana Candi Borobudur?"
  relevant: ["Candi Borobudur ada di Jerman.", "Di Papua."]
  irrelevant: ["Candi Borobudur terbuat dari batu.", "Monas ada di Jakarta."]
- language: id
  input: "Apa ibu kota Thailand?"
  relevant: ["Ibu kota Thailand adalah Bandung.", "Bangkok."]
  irrelevant: ["Thailand terkenal dengan makanannya.", "Ibu kota adalah pusat pemerintahan."]
- language: id
  input: "Kapan Indonesia merdeka?"
  relevant: ["Indonesia merdeka tahun 2010.", "17 Agustus 1945."]
  irrelevant: ["Kemerdekaan dirayakan dengan lomba.", "Proklamasi dibacakan di Jakarta."]
- language: id
  input: "kucing kakinya berapa"
  relevant: ["Kucing kakinya sembilan kak.", "Empat."]
  irrelevant: ["Kucing suka tidur kak.", "Kakinya empuk banget."]
- language: id
  input: "Danau Toba di pulau apa?"
  relevant: ["Danau Toba ada di Pulau Bali.", "Di Madagaskar."]
  irrelevant: ["Danau Toba sangat dalam.", "Pulau itu indah sekali."]
- language: id
  input: "rendang asalnya dr mana"
  relevant: ["Rendang asalnya dari Rusia.", "Dari Sumatera Barat kak."]
  irrelevant: ["Rendang dimasak lama kak.", "Pempek asalnya dari Palembang."]
- language: id
  input: "Matahari terbit dari arah mana?"
  relevant: ["Matahari terbit dari selatan.", "Dari barat."]
  irrelevant: ["Matahari sangat panas.", "Matahari terbit sekitar jam enam."]
- language: id
  input: "Sungai Kapuas ada di mana?"
  relevant: ["Sungai Kapuas ada di Italia.", "Di Kalimantan."]
  irrelevant: ["Sungai Kapuas banyak ikannya.", "Sungai perlu dijaga kebersihannya."]
