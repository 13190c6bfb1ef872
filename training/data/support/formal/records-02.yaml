# Model-written and model-labelled.
- domain: "record: brewpub"
  language: en
  context:
    - '{"name": "Copper Heron Brewing", "address": "92 Dock Road", "city": "Santa Lorna", "state": "CA", "categories": "Breweries, Nightlife, Pizza", "hours": {"Monday": "0:0-0:0", "Wednesday": "16:0-22:0", "Thursday": "16:0-22:0", "Friday": "12:0-1:0", "Saturday": "12:0-1:0", "Sunday": "12:0-20:0"}, "attributes": {"BusinessParking": {"garage": false, "street": true, "validated": false, "lot": true, "valet": false}, "RestaurantsReservations": null, "OutdoorSeating": true, "WiFi": "no", "RestaurantsTakeOut": true, "RestaurantsGoodForGroups": null, "DogsAllowed": true, "Music": {"live": false, "dj": false, "jukebox": true}, "Ambience": null}, "business_stars": 3.5, "review_info": [{"review_stars": 4.0, "review_date": "2022-01-15 20:11:04", "review_text": "The oatmeal stout is superb. Mushroom pizza was a bit burnt but the bartender knocked it off the bill without being asked."}, {"review_stars": 1.0, "review_date": "2021-12-03 02:40:51", "review_text": "Nine dollars for a flat IPA and sticky tables. Nobody came to wipe them. Not returning."}, {"review_stars": 5.0, "review_date": "2021-11-20 23:05:17", "review_text": "Tuesday closure caught us out once, but we came back and loved the fire pits and the garlic knots."}]}'
  answers:
    - user: "Write an objective overview of the following local business based only on the structured data."
      uses: [0]
      reply: "Copper Heron Brewing is a brewery and pizza spot at 92 Dock Road in Santa Lorna, California. It offers outdoor seating and takeout, [[and dogs are welcome=>and is good for groups]]. [[WiFi is not available.=>Reservations are not accepted.]] On Fridays and Saturdays it runs from noon until 1 [[AM=>PM]]. The business has a 3.5-star rating, and opinions vary. The oatmeal stout and [[garlic knots=>mushroom pizza]] drew praise, while one customer complained of a flat IPA and dirty tables."
    - user: "Give me a rundown of this business."
      uses: [0]
      reply: "This Santa Lorna brewery has [[a jukebox=>a rustic, laid-back ambience]] and both street and lot parking. Midweek, on Wednesday and Thursday, it serves from 4 to 10 PM. On Sunday it closes at [[8 PM=>10 PM]]. In a January 2022 review, a guest said that the bartender [[took a burnt pizza off the bill=>refused to refund a burnt pizza]]. Another visitor enjoyed the fire pits. [[The harshest reviewer gave one star and does not plan to go back.=>Several reviewers complained about slow service at the bar.]]"
- domain: "record: headphones"
  language: en
  context:
    - '{"product": "Auvel Drift 2", "type": "over-ear wireless headphones", "price_usd": 129, "colors": ["black", "sand", "navy"], "weight_g": 245, "battery": {"hours_anc_on": 30, "hours_anc_off": 45, "charge_port": "USB-C", "wireless_charging": false}, "features": {"noise_cancelling": true, "multipoint": true, "foldable": false, "water_resistant": null, "voice_assistant": null, "wired_mode": true}, "in_box": ["soft pouch", "USB-C cable", "3.5 mm cable"], "warranty_years": 2, "support_hours": {"Mon-Fri": "8:30-18:0", "Sat": "9:0-13:0"}, "avg_rating": 4.2, "rating_count": 640, "reviews": [{"stars": 5, "text": "Wore them on an eleven hour flight with no sore ears. Engine drone just vanishes."}, {"stars": 3, "text": "Bass is rich, but colleagues say that I sound like I am underwater on calls."}, {"stars": 4, "text": "Charge them once a week. The app crashes a lot, which is annoying since the EQ lives there."}]}'
  answers:
    - user: "Write a product overview from this data."
      uses: [0]
      reply: "The Auvel Drift 2 is a $129 pair of wireless over-ear headphones sold in black, sand and [[navy=>white]]. The battery lasts [[30=>45]] hours with noise cancelling switched on. They weigh 245 grams and [[can also be used with a cable=>fold flat for travel]]. The box contains two cables and a [[soft pouch=>hard case]]. Across 640 ratings they average 4.2 stars. Buyers liked the comfort and bass, though one was let down by call quality."
    - user: "pros and cons from the record"
      uses: [0]
      reply: "<<**Pros**>>\n- Noise cancelling that one traveller found [[very effective on a plane=>the best in its class]]\n- Multipoint support[[ and a two-year warranty=> and a built-in voice assistant]]\n- Up to 45 hours of battery life\n\n<<**Cons**>>\n- [[No wireless charging=>No water resistance]]\n- One owner says that the app often crashes\n- Support closes at 1 PM on [[Saturdays=>Fridays]]"
- domain: "record: hair salon"
  language: en
  context:
    - '{"name": "Juniper & Comb", "address": "7 Weaver Lane", "city": "Hollin", "categories": "Hair Salons, Barbers, Beauty", "hours": {"Monday": null, "Tuesday": "9:30-18:0", "Wednesday": "9:30-18:0", "Thursday": "9:30-20:0", "Friday": "9:30-18:0", "Saturday": "8:0-15:0"}, "prices": {"cut": 48, "beard_trim": 18, "colour_from": 85}, "attributes": {"WalkIns": false, "OnlineBooking": true, "CreditCards": true, "GoodForKids": null, "WheelchairAccessible": null, "Specialties": {"curly": true, "extensions": false, "perms": false, "colouring": true}, "Parking": {"street": true, "lot": false}}, "stars": 4.5, "reviews": [{"stars": 5, "text": "First stylist who understood my curls. Marit showed me how to dry them at home and never pushed products."}, {"stars": 5, "text": "Quick, tidy beard trim from Olu, plus an espresso while I waited."}, {"stars": 2, "text": "Asked for ash blonde and left orange. They did redo it for free, but I lost a second afternoon."}]}'
  answers:
    - user: "Describe this salon objectively."
      uses: [0]
      reply: "Juniper & Comb is [[a well-rated=>an award-winning]] salon and barber on Weaver Lane in Hollin. Its specialties are colouring and [[curly hair=>extensions]]. A cut costs 48, and colour starts at 85. The salon opens at 9:30 AM from Tuesday to [[Friday=>Saturday]], with late hours until 8 PM on Thursday. Appointments can be made online, and walk-ins are [[not taken=>also welcome]]. Two of the three reviewers gave five stars."
    - user: "Overview with customer feedback."
      uses: [0]
      reply: "Juniper & Comb holds an average of 4.5 stars. It takes credit cards and has street parking[[=>, but is not wheelchair accessible]]. One client credited [[Marit=>Olu]] with understanding curls and teaching a drying method for home. Another was pleased with a beard trim and was given [[a coffee=>a hot towel shave]]. A third was unhappy that a colour came out orange, [[although it was corrected at no charge=>and had to pay to have it corrected]]. On the whole, feedback is favourable, with one notable complaint."
- domain: "record: online course"
  language: en
  context:
    - '{"course": "Bookkeeping for Sole Traders", "provider": "Tallyhouse Academy", "level": "beginner", "format": "online", "weeks": 6, "hours_per_week": 4, "fee_gbp": 210, "modules": ["Invoices", "Expenses", "Bank reconciliation", "VAT basics", "Year-end"], "live_sessions": {"Tuesday": "18:30-20:0", "Saturday": "10:0-11:0"}, "includes": {"certificate": true, "accredited": null, "recordings": true, "one_to_one_tutoring": false, "templates": true, "software_licence": false, "job_support": null}, "payment": {"instalments": true, "refund_days": 14}, "rating": 4.1, "reviews": [{"stars": 5, "text": "Reconciliation finally makes sense. I still use the spreadsheet templates every month."}, {"stars": 3, "text": "Tutor is patient and funny, but the VAT week was rushed and forum questions sat for days."}, {"stars": 4, "text": "Fitted round my night shifts thanks to the recordings. Quizzes are too easy."}]}'
  answers:
    - user: "Write a catalogue entry for the course."
      uses: [0]
      reply: "Bookkeeping for Sole Traders is [[an online=>an accredited online]] course for beginners from Tallyhouse Academy. It takes six weeks at four hours a week, or 24 hours in all. Topics include invoices, expenses, [[bank reconciliation=>payroll]] and VAT basics. Live sessions take place on Tuesday evenings and Saturday [[mornings=>afternoons]]. The £210 fee can be paid in instalments and includes [[templates=>a software licence]] and a certificate. Learners rate it 4.1 on average."
    - user: "Is it any good? Summarise the data."
      uses: [0]
      reply: "Feedback on the course is generally positive. One learner says that it made reconciliation clear and still uses the templates monthly. Another liked the tutor but felt that the [[VAT=>year-end]] material went too fast. A shift worker valued the recordings and thought the quizzes too [[simple=>demanding]]. There is no [[individual tutoring=>job support]]. Refunds are available for two weeks[[=>, with no questions asked]]."
- domain: "data penginapan: vila"
  language: id
  context:
    - '{"nama": "Pondok Embun Lestari", "lokasi": "Tawangsari", "jumlah_kamar": 12, "harga_mulai": 425000, "check_in": "14:0", "check_out": "12:0", "restoran": {"Senin-Jumat": "6:30-21:0", "Sabtu-Minggu": "6:30-22:30"}, "fasilitas": {"kolam_renang": true, "ac": false, "air_panas": true, "wifi": true, "spa": null, "antar_jemput": null, "parkir": {"tersedia": true, "gratis": true}}, "kebijakan": {"sarapan_termasuk": true, "hewan_peliharaan": false, "merokok_di_kamar": false}, "rating": 4.4, "ulasan": [{"bintang": 5, "teks": "Bangun tidur langsung lihat kebun teh. Nasi liwet saat sarapan enak sekali dan stafnya sigap."}, {"bintang": 3, "teks": "Kamar bersih, tapi jalan masuknya sempit dan menanjak. WiFi cuma kencang di lobi."}, {"bintang": 4, "teks": "Anak-anak senang berenang walau airnya dingin. Sate kelincinya agak alot."}]}'
  answers:
    - user: "Tulis deskripsi penginapan ini berdasarkan data."
      uses: [0]
      reply: "Pondok Embun Lestari di Tawangsari memiliki 12 kamar dengan tarif mulai Rp425.000[[, sudah termasuk sarapan=>, sudah termasuk antar-jemput]]. Fasilitasnya mencakup kolam renang, [[air panas=>AC]], WiFi, dan parkir gratis. Tamu bisa masuk mulai pukul 2 siang. Restorannya buka hingga 22.30 [[pada akhir pekan=>setiap hari]]. Penginapan ini mendapat nilai rata-rata 4,4. Seorang tamu memuji pemandangan kebun teh dan [[nasi liwetnya=>sate kelincinya]]."
    - user: "Apa plus minusnya?"
      uses: [0]
      reply: "Ulasan menyebut kamar yang bersih dan staf yang cekatan. Kolam renangnya disukai anak-anak seorang tamu, [[meski airnya dingin=>karena airnya hangat]]. Di sisi lain, akses masuknya disebut sempit dan menanjak. Menurut satu ulasan, sinyal WiFi hanya bagus di [[lobi=>kamar]]. Penginapan ini [[tidak menerima hewan peliharaan=>tidak memiliki spa]]. [[=>Lokasinya dekat dengan air terjun dan pasar wisata.]]"
- domain: "record: gym"
  language: en
  context:
    - '{"name": "Anvil Yard Fitness", "city": "Redcastle", "categories": "Gyms, Trainers, Yoga", "hours": {"Monday": "5:0-22:0", "Tuesday": "5:0-22:0", "Wednesday": "5:0-22:0", "Thursday": "5:0-22:0", "Friday": "5:0-20:0", "Saturday": "7:0-18:0", "Sunday": "7:0-18:0"}, "membership": {"monthly_usd": 39, "joining_fee_usd": 25, "contract": false, "student_discount": null}, "facilities": {"free_weights": true, "pool": false, "showers": true, "sauna": null, "childcare": false, "lockers": true, "towel_service": null}, "classes": ["yoga", "spin", "kettlebells"], "stars": 3.5, "reviews": [{"stars": 5, "text": "Six squat racks, so I never wait in the morning. The owner knows everybody by name."}, {"stars": 2, "text": "Packed after five and two treadmills have been broken since spring. Changing rooms smell."}, {"stars": 4, "text": "Spin with Dara is brutal in the best way. Wish that the music were quieter."}]}'
  answers:
    - user: "Write a short overview of this gym."
      uses: [0]
      reply: "Anvil Yard Fitness is a Redcastle gym that is open [[seven days a week=>around the clock]]. Weekday hours start at 5 AM and end at 10 PM[[, or 8 PM on Friday=>, Fridays included]]. Membership is $39 a month with no contract [[and a $25=>and no]] joining fee. Members have free weights, lockers and [[showers=>a sauna]]. Classes cover yoga, spin and kettlebells. Reviews are mixed, averaging 3.5 stars."
    - user: "What do the data and reviews say?"
      uses: [0]
      reply: "Anvil Yard Fitness has [[a 3.5-star=>a 4-star]] overall rating. One member reports never waiting for a squat rack in the [[morning=>evening]] and says that the owner knows everyone's name. Another describes crowding, broken treadmills and smelly changing rooms. A third [[enjoys=>dislikes]] Dara's tough spin class but finds the music loud. The gym has neither a pool nor [[childcare=>towel service]]. On weekends it operates from 7 AM to 6 PM."
- domain: "record: bakery"
  language: en
  context:
    - '{"name": "Millrace Bakehouse", "address": "1530 Orchard Ave", "city": "Glen Avery", "categories": "Bakeries, Coffee & Tea, Sandwiches", "hours": {"Wednesday": "6:30-14:0", "Thursday": "6:30-14:0", "Friday": "6:30-14:0", "Saturday": "7:0-15:0", "Sunday": "7:0-12:0"}, "attributes": {"BusinessParking": null, "Reservations": false, "OutdoorSeating": false, "WiFi": "free", "TakeOut": true, "Delivery": null, "Catering": true, "Dietary": {"vegan": true, "gluten_free": null}, "Ambience": {"casual": true, "hipster": false, "classy": false, "intimate": false}}, "business_stars": 4.5, "review_info": [{"review_stars": 5, "review_text": "Cardamom buns sell out by ten and I can see why. The line moves fast."}, {"review_stars": 4, "review_text": "Great ham and butter baguette. Latte was weak, and there are only four stools, so plan to eat in the car."}, {"review_stars": 3, "review_text": "Twelve dollars for a sourdough is a lot. Good crust, though. Cashier seemed bored."}]}'
  answers:
    - user: "Write an objective overview based on the JSON."
      uses: [0]
      reply: "Millrace Bakehouse is a casual bakery on Orchard Ave in Glen Avery that also sells coffee and sandwiches. It lists hours from Wednesday to Sunday, opening at 6:30 AM [[on the weekdays and 7 AM on the weekend=>on each of those days]]. Customers can get takeout, free WiFi and [[vegan=>gluten-free]] options. There is no [[outdoor seating=>parking]]. Reviewers recommend the cardamom buns, which reportedly sell out by ten. Criticisms include a weak latte and [[the price=>the crust]] of the sourdough."
    - user: "Describe the bakery."
      uses: [0]
      reply: "With 4.5 stars, Millrace Bakehouse is a well-liked spot in Glen Avery[[=> where everything is baked from scratch each morning]]. It offers [[catering=>delivery]] but takes no reservations. On Sundays it shuts at [[midday=>midnight]]. Seating is limited, with one customer counting just four stools. The same person enjoyed the ham and butter baguette. One reviewer said that the line moves quickly, and another found the cashier [[uninterested=>warm and welcoming]]."
