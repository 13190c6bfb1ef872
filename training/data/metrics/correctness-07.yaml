# Model-written and model-labelled.
- language: en
  input: "who wrote the adventures of tom sawyer"
  reference: "Samuel Langhorne Clemens/Mark Twain"
  correct: ["Twain", "The novel came out in 1876 and is set in a fictional town on the Mississippi River 1. It draws on the Missouri boyhood of its author, Mark Twain 2."]
  incorrect: ["Bret Harte", "The Adventures of Tom Sawyer is an 1876 novel about a boy growing up along the Mississippi River 1. It is considered a masterpiece of American literature 2."]
- language: en
  input: "when did the berlin wall come down"
  reference: "9 November 1989"
  correct: ["in 1989", "The border crossings were opened on the night of Thursday, November 9th, 1989, after a muddled press conference."]
  incorrect: ["9 November 1988", "The Berlin Wall came down on 3 October 1990, ending decades of division[1]."]
- language: en
  input: "how many moons does venus have"
  reference: "0"
  correct: ["None.", "Like Mercury, Venus has no natural satellites at all 1."]
  incorrect: ["2", "Venus has one small moon, which orbits it every 30 days 1."]
- language: en
  input: "what is the largest organ of the human body"
  reference: "Integument | Cutis | Human skin | skin"
  correct: ["the skin", "Many people guess the liver, which is the largest internal organ, but overall it is your skin."]
  incorrect: ["the liver", "Although the skin covers a wide area, the largest organ of the body is the small intestine."]
- language: id
  input: "siapa pencipta lagu indonesia raya"
  reference: "Wage Rudolf Supratman/W.R. Soepratman"
  correct: ["WR Supratman", "Lagu ini pertama kali diperdengarkan pada Kongres Pemuda 1928, dimainkan dengan biola oleh penciptanya sendiri, Supratman [1]."]
  incorrect: ["Ismail Marzuki", "Indonesia Raya adalah lagu kebangsaan yang pertama kali diperdengarkan pada 28 Oktober 1928 [1]."]
- language: en
  input: "how tall is mount everest"
  reference: "8,848.86 m"
  correct: ["about 8,850 metres", "According to the 2020 survey by China and Nepal, it stands 8,849 m (29,032 ft) above sea level12."]
  incorrect: ["8,611 metres", "Mount Everest is 8,848 feet tall, making it the highest mountain on Earth12."]
- language: en
  input: "who has played james bond in the eon films"
  reference: "Sean Connery/George Lazenby/Roger Moore/Timothy Dalton/Pierce Brosnan/Daniel Craig"
  correct: ["Daniel Craig", "One of the actors is Timothy Dalton, who took the role in The Living Daylights."]
  incorrect: ["Michael Caine", "Bond was created by Ian Fleming in 1953, and several actors have played him on screen since 1962."]
- language: en
  input: "where is the taj mahal located"
  reference: "Agra"
  correct: ["Agra, Uttar Pradesh, India", "Shah Jahan had it built for his wife Mumtaz Mahal 1. It stands on the right bank of the Yamuna in the city of Agra 2."]
  incorrect: ["Jaipur, Rajasthan, India", "The Taj Mahal is in New Delhi, a few hours by train from Agra 1."]
- language: en
  input: "is the great wall of china visible from the moon"
  reference: "no"
  correct: ["It isn't.", "That's a popular myth. The wall is far too narrow to be seen from such a distance."]
  incorrect: ["Yes", "It is, and no other man-made structure can be seen from there."]
- language: en
  input: "what gas do plants take in for photosynthesis"
  reference: "Carbonic acid gas | CO₂ | Carbon-dioxide | Co 2"
  correct: ["CO2", "Plants absorb carbon dioxide through their stomata and give off oxygen."]
  incorrect: ["carbon monoxide", "Plants absorb oxygen through their stomata and give off carbon dioxide."]
- language: en
  input: "who won the 2018 world cup"
  reference: "France"
  correct: ["the French team", "The final was played in Moscow on 15 July 2018 1. Croatia, in their first final, lost 4–2 to France 2."]
  incorrect: ["Croatia beat France 4–2 in the final.", "I'm sorry, I don't have access to sports results."]
- language: id
  input: "berapa jumlah sila dalam pancasila"
  reference: "5"
  correct: ["lima", "Pancasila terdiri atas lima sila, diawali Ketuhanan Yang Maha Esa."]
  incorrect: ["4", "Pancasila terdiri atas enam sila yang dirumuskan pada 1945."]
- language: en
  input: "what is the currency of japan"
  reference: "JPY / Japanese yen / ¥"
  correct: ["yen", "Japan has used the yen since 1871[1][2]."]
  incorrect: ["yuan", "Japan's currency is issued by the Bank of Japan and is among the most traded in the world[1][2]."]
- language: en
  input: "when did the titanic sink"
  reference: "15 April 1912"
  correct: ["April 1912", "She struck an iceberg late on 14 April and went under at 2:20 a.m. on April 15, 1912."]
  incorrect: ["April 1913", "She sank on 10 April 1912, on her maiden voyage to New York."]
- language: en
  input: "who was the first person to walk on the moon"
  reference: "Neil Alden Armstrong | Armstrong, Neil | Neil A. Armstrong"
  correct: ["Armstrong", "Apollo 11 landed in July 1969. Michael Collins stayed in orbit, and Buzz Aldrin stepped out some nineteen minutes after the first man, Neil Armstrong."]
  incorrect: ["Buzz Aldrin", "Buzz Aldrin was first down the ladder, followed by Neil Armstrong."]
- language: en
  input: "how many hearts does an octopus have"
  reference: "three"
  correct: ["3", "Two pump blood through the gills and a third serves the rest of the body 1."]
  incorrect: ["8", "An octopus has two hearts and blue blood 3."]
- language: en
  input: "what is the voice box called"
  reference: "larynx"
  correct: ["The larynx.", "The organ in your neck that houses the vocal folds is known medically as the larynx."]
  incorrect: ["The pharynx.", "The voice box is called the trachea, and it sits just below the larynx."]
- language: id
  input: "apa nama ibu kota jakarta pada zaman belanda"
  reference: "Betawi | Batauia | Batavia"
  correct: ["Batavia", "Setelah direbut VOC pada 1619, Jayakarta berganti nama menjadi Batavia hingga 1942."]
  incorrect: ["Buitenzorg", "Maaf, saya tidak menemukan informasi tentang nama tersebut."]
- language: en
  input: "where were the 2012 summer olympics held"
  reference: "Stratford, London/United Kingdom/London"
  correct: ["in the UK", "Paris was the favourite in the bidding, but the Games went to London 1."]
  incorrect: ["in Beijing", "London was the favourite in the bidding, but the Games went to Paris 1."]
- language: en
  input: "what is the freezing point of water in celsius"
  reference: "0 °C / zero degrees / 273.15 K"
  correct: ["0", "At normal pressure, water turns to ice at zero Celsius."]
  incorrect: ["32", "At normal pressure, water turns to ice at 4 degrees Celsius."]
- language: en
  input: "who painted the ceiling of the sistine chapel"
  reference: "Michelangelo di Lodovico Buonarroti Simoni"
  correct: ["Michelangelo", "Pope Julius II commissioned the work in 1508 1. It took four years and was carried out by Michelangelo, who saw himself mainly as a sculptor 2 3."]
  incorrect: ["Pope Julius II", "The ceiling was painted by Raphael, a rival of Michelangelo, between 1508 and 1512 1."]
- language: en
  input: "which agency runs the us space program"
  reference: "National Aeronautics and Space Administration"
  correct: ["NASA", "That would be NASA, founded in 1958."]
  incorrect: ["NOAA", "The US space program is run by a federal agency founded in 1958."]
- language: en
  input: "what metals is bronze made of"
  reference: "Cu and Sn/copper with tin"
  correct: ["tin and copper", "Bronze is mostly copper, with roughly 12% tin added for hardness."]
  incorrect: ["copper and zinc", "Bronze is an alloy that gave its name to a whole age of human history."]
- language: id
  input: "kapan jepang menyerang pearl harbor"
  reference: "7 Desember 1941"
  correct: ["Desember 1941", "Serangan itu terjadi pada Minggu pagi, tanggal tujuh Desember 1941 waktu Hawaii."]
  incorrect: ["7 Desember 1942", "Jepang menyerang Pearl Harbor di Hawaii secara mendadak, sehingga Amerika Serikat ikut berperang."]
- language: en
  input: "true or false bats are blind"
  reference: "false"
  correct: ["No, bats can see.", "False"]
  incorrect: ["Correct, bats cannot see.", "True"]
- language: en
  input: "what countries border portugal"
  reference: "Kingdom of Spain | España | ESP | Spain"
  correct: ["only Spain", "Portugal faces the Atlantic to the west and south 1. Its one land border, about 1,200 km long, is with Spain 2."]
  incorrect: ["only France", "Portugal lies on the Iberian Peninsula and has one of the oldest borders in Europe 1."]
- language: en
  input: "how fast does light travel"
  reference: "299,792,458 metres per second"
  correct: ["roughly 300,000 km/s", "In a vacuum it covers about 186,000 miles every second."]
  incorrect: ["roughly 300,000 km/h", "In a vacuum it covers about 343 metres every second."]
- language: en
  input: "who was the lead singer of queen"
  reference: "Farrokh Bulsara/Freddie Mercury"
  correct: ["Freddie Mercury", "Queen formed in 1970 with Brian May on guitar, Roger Taylor on drums and Mercury as frontman."]
  incorrect: ["Brian May", "Roger Taylor was the lead singer, with Freddie Mercury on drums."]
- language: en
  input: "how many world cups has the netherlands men's team won"
  reference: "none"
  correct: ["0", "The Dutch reached the final in 1974, 1978 and 2010 but lost each time."]
  incorrect: ["3", "The Dutch have won it once, in 1978."]
- language: id
  input: "hewan apa yang menjadi kadal terbesar di dunia"
  reference: "Varanus komodoensis / ora / biawak komodo / komodo"
  correct: ["komodo", "Kadal terbesar hidup di Nusa Tenggara Timur dan panjangnya bisa tiga meter 1. Hewan itu adalah komodo 2."]
  incorrect: ["iguana hijau", "Kadal terbesar adalah biawak air, yang lebih besar daripada komodo 1."]
