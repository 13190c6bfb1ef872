# Model-written and model-labelled.
- language: en
  input: "Which French monarch was called the Sun King?"
  reference: "Louis Quatorze | Louis XIV of France | Louis the Great | King Louis XIV | Louis 14 | Le Roi Soleil | Louis xiv"
  correct: ["He followed Louis XIII, built Versailles and reigned for 72 years: Louis the Fourteenth1.", "\"Louis XIV\""]
  incorrect: ["He followed Louis XV, lived at Versailles and married Marie Antoinette: Louis the Sixteenth1.", "\"Louis XVI\""]
- language: id
  input: "Apa ibu kota Kalimantan Timur?"
  reference: "Kota Samarinda / Samarinda, Kaltim / Samarinda City / Kota Tepian"
  correct: ["Banyak yang mengira Balikpapan karena bandaranya, padahal ibu kotanya Samarinda1.", "samarinda cuy"]
  incorrect: ["Banyak yang mengira Samarinda karena sungainya, padahal ibu kotanya Balikpapan1.", "semarang cuy"]
- language: en
  input: "How much is the late checkout fee?"
  reference: "$40"
  correct: ["Checkout is at 11, parking is $14 a night, and staying on until 3 pm costs forty dollars1.", "It's $40.00 per room."]
  incorrect: ["Checkout is at 11, parking is $40 a night, and staying on until 3 pm costs fourteen dollars1.", "A late checkout fee does apply, per room."]
- language: en
  input: "who was us president when the panama canal zone was acquired"
  reference: "Teddy Roosevelt/Theodore Roosevelt/T. Roosevelt/TR/26th President of the United States/Theodore Roosevelt, Jr."
  correct: ["The canal opened under Wilson and was largely dug under Taft, but the 1903 treaty was the work of Theodore Roosevelt2.", "Teddy Roosevelt1."]
  incorrect: ["The canal opened under Wilson and was praised by Theodore Roosevelt, but the treaty was signed under Taft2.", "Franklin Roosevelt1."]
- language: id
  input: "hewan darat tercepat apa ya"
  reference: "Acinonyx jubatus | Cheetah | Cheetahs | Hunting leopard | Cheeta"
  correct: ["Singa sama kijang emang kenceng, tp juaranya tetep citah1.", "Si \"cheetah\", bisa sekitar 100 km/jam."]
  incorrect: ["Cheetah emang kenceng, tp juaranya tetep singa1.", "Si \"jaguar\", bisa sekitar 100 km/jam."]
- language: en
  input: "What is the capital of Slovenia?"
  reference: "Ljubljana"
  correct: ["People mix the country up with Slovakia, whose capital is Bratislava. Slovenia's is Ljubljana3.", "Ibu kotanya Ljubljana."]
  incorrect: ["People mix the country up with Slovakia, whose capital is Ljubljana. Slovenia's is Bratislava3.", "Ibu kotanya Lublin."]
- language: en
  input: "Which firmware fixes the Bluetooth dropouts?"
  reference: "version 3.2.1"
  correct: ["The bug arrived in 3.1.0 and lingered in 3.2.0. It was finally fixed in v3.2.1 [2].", "Install \"3.2.1\"."]
  incorrect: ["The bug arrived in 3.1.0 and lingered in version 3.2.1. It was finally fixed in v3.3.0 [2].", "Install \"3.1.2\"."]
- language: id
  input: "Kapan Sumpah Pemuda diikrarkan?"
  reference: "28 Oktober 1928"
  correct: ["Kongres pertama digelar pada 1926, tetapi ikrarnya baru lahir pada Oktober 19281.", "On October 28th, 1928."]
  incorrect: ["Kongres pertama digelar lebih dahulu, tetapi ikrarnya baru lahir pada 28 Oktober 19381.", "On October 20th, 1928."]
- language: en
  input: "what gas makes up most of the air"
  reference: "N2 / Dinitrogen / Nitrogen gas / Nitrogen / Azote / Element 7 / Nitrogen (element) / Nitrogenous"
  correct: ["Argon is about 1% and oxygen 21%. Nearly all the rest, 78%, is nitrogen1.", "N₂"]
  incorrect: ["Argon is about 1% and nitrogen 21%. Nearly all the rest, 78%, is oxygen1.", "NO₂"]
- language: en
  input: "Who do I contact about a wrong invoice?"
  reference: "the billing team"
  correct: ["Sales handles quotes and Support handles faults. For an invoice error, write to Billing1.", "Our \"Billing\" department, on weekdays."]
  incorrect: ["The billing team no longer handles those. For an invoice error, write to Sales1.", "Sorry about the billing mistake, that must be frustrating."]
- language: id
  input: "paket reguler nyampe brp hari min"
  reference: "3-5 hari kerja"
  correct: ["Kalo ekspres besok nyampe, kargo semingguan, reguler tiga sampe lima hari kerja kak.", "3 to 5 business days1."]
  incorrect: ["Kalo kargo 3-5 hari kerja, reguler delapan sampe sepuluh hari kerja kak.", "3 to 5 weeks1."]
- language: en
  input: "Who composed The Blue Danube?"
  reference: "Johann Strauss II|Johann Strauss the Younger|Strauss Jr.|Johann Strauss Sohn|The Waltz King|J. Strauss II"
  correct: ["His father wrote the Radetzky March, but this 1866 waltz is by Johann Strauss Jr1.", "The younger Johann Strauss."]
  incorrect: ["His son wrote Die Fledermaus, but this waltz is by Johann Strauss Sr1.", "Richard Strauss."]
- language: en
  input: "how long is a marathon"
  reference: "42.195 km"
  correct: ["Early races varied, but since 1921 the standard has been 26.2 miles1.", "just over 42 km"]
  incorrect: ["Early races varied, but since 1921 the standard has been 42.195 miles1.", "just over 24 km"]
- language: id
  input: "Siapa penulis novel Laskar Pelangi?"
  reference: "Andrea Hirata Seman Said Harun/Andrea Hirata/Hirata, Andrea/A. Hirata"
  correct: ["Filmnya disutradarai Riri Riza dan diproduseri Mira Lesmana, diangkat dari novel karya Andrea Hirata2.", "\"Andrea Hirata\""]
  incorrect: ["Andrea Hirata hanya menulis pengantarnya; novel itu karya Ahmad Fuadi2.", "Novel itu berkisah tentang sepuluh anak di Belitung2."]
- language: en
  input: "What does a flashing amber light on the router mean?"
  reference: "A firmware update is in progress"
  correct: ["Green means online and red means no signal. If it's blinking amber, it is installing new firmware1.", "It's \"updating\", so leave it plugged in."]
  incorrect: ["Blue means a firmware update is in progress. If it's blinking amber, it is overheating1.", "The amber light is on the front, next to the power button."]
- language: en
  input: "Which sea lies between Italy and Croatia?"
  reference: "Adriatic / The Adriatic Sea / Mare Adriatico / Jadransko more / Adriatic coast / Northern Adriatic / Jadran"
  correct: ["Italy has the Tyrrhenian to its west, the Ionian to its south and, facing Croatia, the Adriatic1.", "Laut Adriatik"]
  incorrect: ["Italy has the Adriatic to its west and, facing Croatia, the Tyrrhenian1.", "Laut Aegea"]
- language: id
  input: "Berapa batas transfer harian akun dasar?"
  reference: "Rp5.000.000"
  correct: ["Akun premium bisa sampai Rp50 juta, sementara akun dasar dibatasi Rp5 juta per hari1.", "5jt kak"]
  incorrect: ["Akun premium bisa sampai Rp5.000.000, sementara akun dasar dibatasi Rp500 ribu per hari1.", "50jt kak"]
- language: en
  input: "in which war was the battle of the somme"
  reference: "The Great War | WWI | World War One | First World War | 1914-18 war | WW1 | World war 1"
  correct: ["It was fought in 1916, the same year as Verdun, during World War I2.", "the \"Great War\""]
  incorrect: ["It was fought in northern France, not far from Dunkirk, during World War II2.", "the \"Great Northern War\""]
- language: en
  input: "When is my subscription billed?"
  reference: "on the 15th of each month"
  correct: ["You get a reminder on the 12th, and the card is charged monthly on the fifteenth1.", "Mid-month, on the 15th."]
  incorrect: ["You get a reminder on the 15th of each month, and the card is charged on the 25th1.", "Monthly, on the 5th."]
- language: id
  input: "danau terbesar di indonesia apaan"
  reference: "Lake Toba"
  correct: ["Yg paling dalem sih Matano, tp kalo paling gede ya Danau Toba1.", "Toba, di Sumut"]
  incorrect: ["Yg paling terkenal sih Toba, tp kalo paling gede ya Danau Towuti1.", "wah kurang tau gw, coba cek peta"]
- language: en
  input: "Who played Indiana Jones in Raiders of the Lost Ark?"
  reference: "Harrison Ford"
  correct: ["Spielberg and Lucas first picked Tom Selleck, who was tied to a TV contract, so the part went to Ford1.", "\"Harrison Ford\" (born 1942)"]
  incorrect: ["Spielberg and Lucas first picked Harrison Ford, who was tied to a TV contract, so the part went to Selleck1.", "\"Glenn Ford\" (born 1916)"]
- language: en
  input: "What cable does the speaker charge with?"
  reference: "USB-C/USB Type-C/Type C/USB C cable/usbc"
  correct: ["The older model took micro-USB, and the jack is only for audio. This one charges by USB-C1.", "A \"Type-C\" lead."]
  incorrect: ["The older model took USB-C, and the jack is only for audio. This one charges by micro-USB1.", "A \"Type-B\" lead."]
- language: en
  input: "what's the currency of sweden"
  reference: "SEK | Swedish crown | Krona | Swedish krona | Kronor | Svensk krona | kr (Sweden)"
  correct: ["Finland adopted the euro, but Swedish voters refused it in 2003 and kept the krona4.", "Swedish crowns"]
  incorrect: ["Denmark kept its crown, but Sweden dropped the krona in 2003 and uses the euro4.", "Swiss francs"]
