# Model-written and model-labelled.
- language: en
  input: "Who invented the first powered aeroplane?"
  reference: "Orville Wright and Wilbur Wright"
  correct: ["The Wright brothers, Wilbur and Orville.", "Wilbur and Orville Wright"]
  incorrect: ["Orville Wright.", "It was Wilbur Wright, in 1903."]
- language: en
  input: "Who discovered radium?"
  reference: "Marie Curie and Pierre Curie"
  correct: ["Pierre and Marie Curie.", "The Curies, Marie and Pierre, in 1898."]
  incorrect: ["Pierre Curie.", "Radium was discovered by Pierre Curie in 1898."]
- language: en
  input: "Who wrote The Communist Manifesto?"
  reference: "Karl Marx and Friedrich Engels"
  correct: ["Marx and Engels.", "Engels, together with Marx."]
  incorrect: ["Karl Marx.", "Friedrich Engels wrote it."]
- language: en
  input: "Who started Hewlett-Packard?"
  reference: "Bill Hewlett and David Packard"
  correct: ["Hewlett and Packard.", "David Packard and Bill Hewlett did, in a garage."]
  incorrect: ["Bill Hewlett.", "David Packard did, in a garage."]
- language: en
  input: "Who first climbed Everest?"
  reference: "Edmund Hillary and Tenzing Norgay"
  correct: ["Tenzing and Hillary.", "Sir Edmund Hillary with Tenzing Norgay"]
  incorrect: ["Edmund Hillary.", "Tenzing Norgay"]
- language: en
  input: "Who created Unix?"
  reference: "Ken Thompson and Dennis Ritchie"
  correct: ["Ritchie and Thompson.", "Ken Thompson and Dennis Ritchie at Bell Labs."]
  incorrect: ["Ken Thompson.", "Dennis Ritchie at Bell Labs."]
- language: en
  input: "Who founded Airbnb?"
  reference: "Brian Chesky, Joe Gebbia and Nathan Blecharczyk"
  correct: ["Chesky, Gebbia and Blecharczyk.", "Joe Gebbia, Nathan Blecharczyk, Brian Chesky"]
  incorrect: ["Brian Chesky.", "Joe Gebbia and Brian Chesky"]
- language: en
  input: "Who founded Instagram?"
  reference: "Kevin Systrom and Mike Krieger"
  correct: ["Krieger and Systrom.", "It was founded by Kevin Systrom with Mike Krieger."]
  incorrect: ["Kevin Systrom.", "It was founded by Mike Krieger."]
- language: en
  input: "Who created Superman?"
  reference: "Jerry Siegel and Joe Shuster"
  correct: ["Siegel and Shuster", "Writer Jerry Siegel and artist Joe Shuster."]
  incorrect: ["Jerry Siegel", "The artist Joe Shuster."]
- language: en
  input: "Who directed Fargo?"
  reference: "Joel Coen and Ethan Coen"
  correct: ["The Coen brothers.", "Ethan and Joel Coen"]
  incorrect: ["Ethan Coen.", "Ethan Coen directed it."]
- language: en
  input: "What is water made of?"
  reference: "Hydrogen and oxygen"
  correct: ["Oxygen and hydrogen.", "Two hydrogen atoms and one of oxygen."]
  incorrect: ["Hydrogen.", "It's made of oxygen."]
- language: en
  input: "What is bronze made from?"
  reference: "Copper and tin"
  correct: ["Tin and copper.", "Mostly copper, with some tin."]
  incorrect: ["Copper.", "It is made from tin."]
- language: en
  input: "What colours are on the Polish flag?"
  reference: "White and red"
  correct: ["Red and white.", "White on top, red below."]
  incorrect: ["Red.", "The flag is white."]
- language: en
  input: "Where does the Channel Tunnel end?"
  reference: "Folkestone and Coquelles"
  correct: ["Coquelles and Folkestone.", "At Folkestone in England and Coquelles in France."]
  incorrect: ["Folkestone.", "At Coquelles in France."]
- language: en
  input: "Who hosted the 2002 World Cup?"
  reference: "South Korea and Japan"
  correct: ["Japan and Korea.", "It was shared by South Korea and Japan."]
  incorrect: ["Japan.", "It was held in South Korea."]
- language: en
  input: "When is the clinic closed?"
  reference: "Sundays and public holidays"
  correct: ["On holidays and Sundays.", "Every Sunday, plus public holidays."]
  incorrect: ["Sundays.", "We close on public holidays."]
- language: en
  input: "Who has to sign the lease?"
  reference: "The tenant and the guarantor"
  correct: ["Guarantor and tenant.", "You as the tenant, plus your guarantor."]
  incorrect: ["The tenant.", "Your guarantor signs it."]
- language: en
  input: "Who approves an expense claim?"
  reference: "Your manager and the finance team"
  correct: ["Finance and your manager.", "First your manager, then finance."]
  incorrect: ["Your manager.", "The finance team does."]
- language: en
  input: "What do I need to log in?"
  reference: "Your password and a one-time code"
  correct: ["Password plus OTP.", "A one-time code as well as your password."]
  incorrect: ["Your password.", "You'll need a one-time code."]
- language: en
  input: "Which ports must be open?"
  reference: "80 and 443"
  correct: ["443 and 80.", "Open 80 for HTTP and 443 for HTTPS."]
  incorrect: ["443.", "Open port 80 for HTTP."]
- language: en
  input: "What allergens are in the brownie?"
  reference: "Eggs, milk and walnuts"
  correct: ["Walnuts, milk, eggs.", "It has egg, dairy and walnuts."]
  incorrect: ["Walnuts.", "It has egg and dairy."]
- language: en
  input: "Who were the parents of Elizabeth I?"
  reference: "Henry VIII and Anne Boleyn"
  correct: ["Anne Boleyn and Henry VIII.", "King Henry VIII and his second wife, Anne Boleyn."]
  incorrect: ["Henry VIII.", "Anne Boleyn, the second wife of the king."]
- language: id
  input: "Siapa yang menandatangani teks proklamasi?"
  reference: "Soekarno dan Mohammad Hatta"
  correct: ["Soekarno-Hatta.", "Bung Hatta dan Bung Karno."]
  incorrect: ["Soekarno.", "Ditandatangani oleh Bung Hatta."]
- language: id
  input: "Siapa pendiri Tokopedia?"
  reference: "William Tanuwijaya dan Leontinus Alpha Edison"
  correct: ["Leontinus dan William Tanuwijaya.", "William Tanuwijaya bersama Leontinus Alpha Edison."]
  incorrect: ["William Tanuwijaya.", "Pendirinya Leontinus Alpha Edison."]
- language: id
  input: "siapa pendiri apple"
  reference: "Steve Jobs, Steve Wozniak, dan Ronald Wayne"
  correct: ["Jobs, Wozniak, sama Wayne", "Ronald Wayne, Steve Wozniak, dan Steve Jobs."]
  incorrect: ["Steve Jobs", "Pendirinya Steve Wozniak."]
- language: id
  input: "Selat Sunda memisahkan pulau apa?"
  reference: "Jawa dan Sumatra"
  correct: ["Sumatra dan Jawa.", "Pulau Jawa dengan Pulau Sumatera."]
  incorrect: ["Jawa.", "Pulau Sumatera."]
- language: id
  input: "Apa warna bendera Ukraina?"
  reference: "Biru dan kuning"
  correct: ["Kuning dan biru.", "Biru di atas, kuning di bawah."]
  incorrect: ["Biru.", "Warnanya kuning."]
- language: id
  input: "kelas yoga hari apa kak"
  reference: "Selasa dan Kamis"
  correct: ["Kamis sama Selasa kak", "Tiap Selasa & Kamis ya 😊"]
  incorrect: ["Selasa kak", "Tiap Kamis ya 😊"]
- language: id
  input: "Siapa yang harus hadir saat akad kredit?"
  reference: "Pemohon dan pasangannya"
  correct: ["Anda dan pasangan.", "Suami istri wajib datang berdua."]
  incorrect: ["Pemohon.", "Pasangan Anda wajib datang."]
- language: id
  input: "Apa hasil fotosintesis?"
  reference: "Glukosa dan oksigen"
  correct: ["Oksigen dan glukosa.", "Gula (glukosa) serta oksigen."]
  incorrect: ["Oksigen.", "Hasilnya glukosa."]
- language: id
  input: "bawa apa buat ambil paket"
  reference: "KTP dan nomor resi"
  correct: ["resi sama ktp kak", "Bawa KTP plus nomor resinya ya."]
  incorrect: ["ktp kak", "Bawa nomor resinya ya."]
- language: id
  input: "Siapa pencipta bahasa Go?"
  reference: "Robert Griesemer, Rob Pike, dan Ken Thompson"
  correct: ["Pike, Thompson, dan Griesemer.", "Ken Thompson, Rob Pike, serta Robert Griesemer di Google."]
  incorrect: ["Rob Pike.", "Ken Thompson di Google."]
- language: en
  input: "Who wrote The Communist Manifesto?"
  reference: "Karl Marx | Friedrich Engels | Marx and Engels"
  correct: ["Karl Marx.", "Friedrich Engels wrote it."]
  incorrect: ["Lenin.", "Leon Trotsky wrote it."]
- language: en
  input: "Who discovered radium?"
  reference: "Marie Curie/Pierre Curie/Marie and Pierre Curie"
  correct: ["Pierre Curie.", "Marie Curie"]
  incorrect: ["Henri Becquerel.", "Lise Meitner"]
- language: en
  input: "who created superman"
  reference: "Jerry Siegel/Joe Shuster/Jerry Siegel and Joe Shuster"
  correct: ["Jerry Siegel", "The artist Joe Shuster."]
  incorrect: ["Stan Lee", "The artist Bob Kane."]
- language: en
  input: "who first climbed everest"
  reference: "Edmund Hillary | Tenzing Norgay"
  correct: ["Edmund Hillary.", "Tenzing Norgay"]
  incorrect: ["George Mallory.", "Reinhold Messner"]
- language: en
  input: "Who can approve an expense claim?"
  reference: "Your manager or the finance team"
  correct: ["Your manager.", "The finance team can."]
  incorrect: ["The receptionist.", "The IT team can."]
- language: en
  input: "When can I come to the walk-in clinic?"
  reference: "Monday or Thursday"
  correct: ["Monday.", "Come by on Thursday."]
  incorrect: ["Tuesday.", "Come by on Saturday."]
- language: en
  input: "Name a founder of Instagram."
  reference: "Kevin Systrom and Mike Krieger"
  correct: ["Kevin Systrom.", "Mike Krieger is one."]
  incorrect: ["Jack Dorsey.", "Evan Spiegel is one."]
- language: en
  input: "Which band recorded Bridge over Troubled Water?"
  reference: "Simon and Garfunkel"
  correct: ["Simon & Garfunkel.", "Paul Simon and Art Garfunkel"]
  incorrect: ["Hall and Oates.", "The Carpenters"]
- language: en
  input: "Who painted Guernica?"
  reference: "Pablo Picasso, the Spanish painter and sculptor"
  correct: ["Picasso.", "Pablo Picasso"]
  incorrect: ["Miró.", "Salvador Dalí"]
- language: en
  input: "What is the capital of Kenya?"
  reference: "Nairobi is the capital and largest city"
  correct: ["Nairobi.", "It's Nairobi."]
  incorrect: ["Mombasa.", "It's Kampala."]
- language: en
  input: "when did the berlin airlift begin"
  reference: "26 June 1948/1948"
  correct: ["1948", "In June 1948."]
  incorrect: ["1949", "In June 1961."]
- language: en
  input: "how much does an adult male lion weigh"
  reference: "190 kg | 150 to 250 kg | 420 lb"
  correct: ["An adult male weighs about 150-250 kg.", "420 pounds"]
  incorrect: ["An adult male weighs about 50-90 kg.", "900 pounds"]
- language: id
  input: "Sebutkan salah satu pendiri Tokopedia."
  reference: "William Tanuwijaya dan Leontinus Alpha Edison"
  correct: ["William Tanuwijaya.", "Leontinus Alpha Edison."]
  incorrect: ["Nadiem Makarim.", "Achmad Zaky."]
- language: id
  input: "bawa apa buat ambil paket"
  reference: "KTP atau SIM"
  correct: ["ktp kak", "Bawa SIM aja ya."]
  incorrect: ["npwp kak", "Bawa kartu ATM aja ya."]
- language: id
  input: "Siapa yang menandatangani teks proklamasi?"
  reference: "Soekarno | Mohammad Hatta | Soekarno-Hatta"
  correct: ["Soekarno.", "Ditandatangani oleh Bung Hatta."]
  incorrect: ["Sutan Sjahrir.", "Ditandatangani oleh Ahmad Soebardjo."]
- language: id
  input: "Berapa ongkir ke Bogor?"
  reference: "Rp15.000 dan sampai dalam dua hari"
  correct: ["15 ribu.", "Ongkirnya Rp15.000 kak."]
  incorrect: ["25 ribu.", "Sampai dalam dua hari kak."]
