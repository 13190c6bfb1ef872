# Model-written and model-labelled.
# Answers that are true in the world, but that their context does not give; and false fields.
- language: en
  context: ["Hamlet is set in Denmark and is its author's longest play."]
  answers:
    - {user: "Where is Hamlet set?", uses: [], reply: "[[Denmark=>Scotland]]"}
    - {user: "Who wrote Hamlet?", uses: [], reply: "[[<<The passage doesn't say.>>=>William Shakespeare]]"}
- language: en
  context: ["Japan has four main islands and about 125 million people."]
  answers:
    - {user: "How many main islands has Japan?", uses: [], reply: "[[Four=>Six]]"}
    - {user: "What is the capital of Japan?", uses: [], reply: "[[<<The passage doesn't say.>>=>Tokyo]]"}
- language: en
  context: ["Gold is a soft metal that does not rust."]
  answers:
    - {user: "Does gold rust?", uses: [], reply: "[[No=>Yes]]"}
    - {user: "What is gold's chemical symbol?", uses: [], reply: "[[<<The passage doesn't say.>>=>Au]]"}
- language: en
  context: ["The Mona Lisa hangs in the Louvre behind glass."]
  answers:
    - {user: "Where is the Mona Lisa?", uses: [], reply: "[[In the Louvre.=>In the Prado.]]"}
    - {user: "Who painted the Mona Lisa?", uses: [], reply: "[[<<The passage doesn't say.>>=>Leonardo da Vinci painted it.]]"}
- language: en
  context: ["Mars has two small moons and a thin atmosphere."]
  answers:
    - {user: "How many moons has Mars?", uses: [], reply: "[[Two.=>Three.]]"}
    - {user: "Which planet is the largest?", uses: [], reply: "[[<<The passage doesn't say.>>=>Jupiter is the largest planet.]]"}
- language: en
  context: ["The Eiffel Tower is made of wrought iron."]
  answers:
    - {user: "What is the tower made of?", uses: [], reply: "[[Wrought iron=>Steel]]"}
    - {user: "Which city is the Eiffel Tower in?", uses: [], reply: "[[<<The passage doesn't say.>>=>It is in Paris.]]"}
- language: en
  context: ["Water is a clear liquid that all life needs."]
  answers:
    - {user: "Is water clear?", uses: [], reply: "[[Yes, it is.=>No, it is blue.]]"}
    - {user: "When does water boil?", uses: [], reply: "[[<<The passage doesn't say.>>=>At 100 degrees Celsius.]]"}
- language: en
  context: ["The Second World War involved most of the world's nations."]
  answers:
    - {user: "Who took part?", uses: [], reply: "[[Most nations did.=>Only Europe did.]]"}
    - {user: "When did it end?", uses: [], reply: "[[<<The passage doesn't say.>>=>1945]]"}
- language: en
  context: ["Python is known for readable code."]
  answers:
    - {user: "What is Python known for?", uses: [], reply: "[[Its readable code.=>Its speed.]]"}
    - {user: "Who created Python?", uses: [], reply: "[[<<The passage doesn't say.>>=>Guido van Rossum]]"}
- language: en
  context: ["Everest attracts hundreds of climbers each spring."]
  answers:
    - {user: "When do climbers come?", uses: [], reply: "[[In spring=>In autumn]]"}
    - {user: "Which range is Everest in?", uses: [], reply: "[[<<The passage doesn't say.>>=>Everest is in the Himalayas.]]"}
- language: en
  context: ["Penicillin is used against bacterial infections."]
  answers:
    - {user: "What does penicillin treat?", uses: [], reply: "[[Bacterial infections=>Viral infections]]"}
    - {user: "Who discovered penicillin?", uses: [], reply: "[[<<The passage doesn't say.>>=>Alexander Fleming discovered it.]]"}
- language: en
  context: ["The novel 1984 follows a clerk named Winston Smith."]
  answers:
    - {user: "Who is the main character?", uses: [], reply: "[[Winston Smith=>John Savage]]"}
    - {user: "Who wrote 1984?", uses: [], reply: "[[<<The passage doesn't say.>>=>George Orwell]]"}
- language: en
  context: ["Australia is known for kangaroos and long beaches."]
  answers:
    - {user: "Name an animal of Australia.", uses: [], reply: "[[The kangaroo.=>The llama.]]"}
    - {user: "What is its capital?", uses: [], reply: "[[<<The passage doesn't say.>>=>The capital is Canberra.]]"}
- language: en
  context: ["Apollo 11 launched from Florida."]
  answers:
    - {user: "Where did it launch?", uses: [], reply: "[[Florida=>Texas]]"}
    - {user: "Who first walked on the Moon?", uses: [], reply: "[[<<The passage doesn't say.>>=>Neil Armstrong]]"}
- language: en
  context: ["Spiders spin silk to catch insects."]
  answers:
    - {user: "Why do spiders spin silk?", uses: [], reply: "[[To catch insects.=>To keep warm.]]"}
    - {user: "How many legs has a spider?", uses: [], reply: "[[<<The passage doesn't say.>>=>Eight]]"}
- language: en
  context: ["Brazil is the world's largest grower of coffee."]
  answers:
    - {user: "Who grows most coffee?", uses: [], reply: "[[Brazil=>Colombia]]"}
    - {user: "What language is spoken in Brazil?", uses: [], reply: "[[<<The passage doesn't say.>>=>People there speak Portuguese.]]"}
- language: en
  context: ["The Beatles released twelve studio albums."]
  answers:
    - {user: "How many studio albums?", uses: [], reply: "[[12=>15]]"}
    - {user: "Where were the Beatles from?", uses: [], reply: "[[<<The passage doesn't say.>>=>Liverpool]]"}
- language: en
  context: ["Cats sleep for much of the day."]
  answers:
    - {user: "Do cats sleep a lot?", uses: [], reply: "[[Yes=>No]]"}
    - {user: "Are cats mammals?", uses: [], reply: "[[<<The passage doesn't say.>>=>Yes, cats are mammals.]]"}
- language: en
  context: ["Relativity changed how physicists think about time."]
  answers:
    - {user: "What did relativity change?", uses: [], reply: "[[How physicists think about time.=>How chemists name gases.]]"}
    - {user: "Whose theory is it?", uses: [], reply: "[[<<The passage doesn't say.>>=>Albert Einstein]]"}
- language: en
  context: ["Microsoft sells Windows and Office."]
  answers:
    - {user: "What does Microsoft sell?", uses: [], reply: "[[Windows and Office=>Cars]]"}
    - {user: "Who founded Microsoft?", uses: [], reply: "[[<<The passage doesn't say.>>=>Bill Gates and Paul Allen founded it.]]"}
- language: id
  context: ["Candi Borobudur memiliki 72 stupa berlubang."]
  answers:
    - {user: "Berapa stupa berlubangnya?", uses: [], reply: "[[72=>64]]"}
    - {user: "Di provinsi mana Borobudur?", uses: [], reply: "[[<<Dokumennya tidak menyebutkan itu.>>=>Jawa Tengah]]"}
- language: id
  context: ["Indonesia memiliki lebih dari 17.000 pulau."]
  answers:
    - {user: "Ada berapa pulau?", uses: [], reply: "[[Lebih dari 17 ribu.=>Sekitar 7 ribu.]]"}
    - {user: "Siapa presiden pertama Indonesia?", uses: [], reply: "[[<<Dokumennya tidak menyebutkan itu.>>=>Soekarno]]"}
- language: id
  context: ["Laskar Pelangi berkisah tentang sepuluh anak di Belitung."]
  answers:
    - {user: "Di mana latarnya?", uses: [], reply: "[[Belitung=>Bangka]]"}
    - {user: "Siapa penulisnya?", uses: [], reply: "[[<<Dokumennya tidak menyebutkan itu.>>=>Penulisnya Andrea Hirata.]]"}
- language: id
  context: ["Rendang dimasak berjam-jam dengan santan."]
  answers:
    - {user: "Rendang dimasak pakai apa?", uses: [], reply: "[[Santan=>Susu]]"}
    - {user: "Rendang dari mana?", uses: [], reply: "[[<<Dokumennya tidak menyebutkan itu.>>=>Dari Sumatera Barat kak.]]"}
- language: id
  context: ["Proklamasi dibacakan di sebuah rumah pada pagi hari."]
  answers:
    - {user: "Kapan waktunya?", uses: [], reply: "[[Pagi hari=>Malam hari]]"}
    - {user: "Tanggal berapa Indonesia merdeka?", uses: [], reply: "[[<<Dokumennya tidak menyebutkan itu.>>=>17 Agustus 1945]]"}
- language: id
  context: ["Bali ramai wisatawan pada bulan Juli."]
  answers:
    - {user: "Kapan Bali ramai?", uses: [], reply: "[[Juli=>Februari]]"}
    - {user: "Apa ibu kota Bali?", uses: [], reply: "[[<<Dokumennya tidak menyebutkan itu.>>=>Denpasar]]"}
- language: id
  context: ["Bumi adalah planet berbatu yang memiliki lautan."]
  answers:
    - {user: "Apakah Bumi berlautan?", uses: [], reply: "[[Ya.=>Tidak.]]"}
    - {user: "Bumi mengelilingi apa?", uses: [], reply: "[[<<Dokumennya tidak menyebutkan itu.>>=>Bumi mengelilingi Matahari.]]"}
- language: id
  context: ["Thailand terkenal dengan kuil dan pantainya."]
  answers:
    - {user: "Thailand terkenal apa?", uses: [], reply: "[[Kuil dan pantai=>Gurun]]"}
    - {user: "Apa ibu kotanya?", uses: [], reply: "[[<<Dokumennya tidak menyebutkan itu.>>=>Bangkok]]"}
- language: mixed
  context: ["{\"cafe\": \"Lumen\", \"terrace\": true, \"wifi\": false, \"delivery\": false}"]
  answers:
    - {user: "Tell me about Lumen.", uses: [0], reply: "Lumen has a terrace, [[but no Wi-Fi=>and Wi-Fi too]]. [[It doesn't deliver=>It delivers]]."}
- language: mixed
  context: ["{\"room\": \"Garden\", \"balcony\": false, \"bath\": true, \"pets\": false}"]
  answers:
    - {user: "What is the room like?", uses: [0], reply: "It has [[a bath, but no balcony=>a balcony, but no bath]]. Pets are [[not allowed=>welcome]]."}
- language: mixed
  context: ["{\"gym\": \"Forge\", \"sauna\": true, \"parking\": false, \"classes\": true}"]
  answers:
    - {user: "Facilities?", uses: [0], reply: "Forge offers [[classes and a sauna, though no parking=>classes, a sauna and parking]]."}
- language: mixed
  context: ["{\"kos\": \"Mawar\", \"ac\": true, \"dapur\": false, \"parkir\": true}"]
  answers:
    - {user: "fasilitasnya apa?", uses: [0], reply: "Ada AC sama parkir, [[tapi nggak ada dapur=>plus dapur bersama]]."}
