# Model-written and model-labelled.
- domain: "record: Indian restaurant"
  language: en
  context:
    - '{"name": "Saffron Ladder", "address": "5120 Calle Verde", "city": "Los Arroyos", "categories": "Indian, Buffets, Vegetarian, Caterers", "hours": {"Monday": "11:30-21:0", "Wednesday": "11:30-21:0", "Thursday": "11:30-21:0", "Friday": "11:30-22:0", "Saturday": "12:0-22:0", "Sunday": "12:0-21:0"}, "attributes": {"BusinessParking": {"garage": false, "street": false, "validated": false, "lot": true, "valet": false}, "RestaurantsReservations": true, "OutdoorSeating": false, "WiFi": "free", "RestaurantsTakeOut": true, "RestaurantsGoodForGroups": true, "Halal": null, "Alcohol": null, "Music": null, "Ambience": {"casual": true, "classy": null, "romantic": false}}, "business_stars": 3.5, "review_info": [{"review_stars": 4.0, "review_text": "Lunch buffet is 15 dollars and they bring hot garlic naan to the table. Dal was the standout, samosas had been sitting a while."}, {"review_stars": 2.0, "review_text": "Asked for mild and could not finish the vindaloo. Had to wave for water three times."}, {"review_stars": 5.0, "review_text": "They catered our office party for sixty, arrived early, and the butter chicken vanished first."}]}'
  answers:
    - user: "Write an objective overview of this business based only on the data."
      uses: [0]
      reply: "Saffron Ladder is a casual Indian restaurant in Los Arroyos that offers a buffet, catering and [[vegetarian=>halal]] food. It is open [[six days a week, with no hours listed for Tuesday=>seven days a week]]. Amenities include free WiFi, takeout and [[a parking lot=>outdoor seating]]. It accepts reservations and suits groups. Diners have praised the [[dal=>samosas]] and the butter chicken, although one found the vindaloo too hot and service inattentive. Its rating stands at 3.5 stars."
    - user: "Summarize the restaurant and its reviews."
      uses: [0]
      reply: "Found at 5120 Calle Verde, Saffron Ladder serves [[Indian cuisine=>authentic North Indian cuisine from family recipes]]. It opens at noon on weekends and closes at 10 PM on Friday and [[Saturday=>Sunday]]. According to one customer, the $15 lunch buffet comes with hot garlic naan brought to the table. Another had to ask repeatedly for [[water=>the check]]. A third said that the catering for an office party of sixty arrived [[ahead of time=>late]]. The restaurant does not have [[valet parking=>alcohol on its menu]]."
    - user: "Short profile."
      uses: [0]
      reply: "Saffron Ladder is an Indian eatery and caterer with [[a 3.5-star=>a 4-star]] average. Customer experiences vary. Positive comments focus on the buffet and the catering[[=>, as well as the colorful decor]]. Negative ones concern spice level and slow water refills. [[It is not stated whether the food is halal.=>It is not stated whether reservations are taken.]]"
- domain: "record: hostel"
  language: en
  context:
    - '{"name": "Tin Compass Hostel", "city": "Porto Calmo", "distance_to_station_m": 400, "beds": {"mixed_dorm_eur": 21, "female_dorm_eur": 24, "private_double_eur": 68}, "reception": {"Sun-Thu": "8:0-22:0", "Fri-Sat": "8:0-0:0"}, "check_out": "11:0", "min_age": 18, "facilities": {"kitchen": true, "lockers": true, "laundry": true, "bar": false, "air_conditioning": null, "luggage_storage": true, "bike_hire": null}, "included": {"linen": true, "towels": false, "breakfast": false}, "curfew": false, "score_out_of_10": 8.3, "reviews": [{"score": 10, "text": "Came alone and left with friends thanks to the Wednesday pasta night. Every bunk has a curtain and a socket."}, {"score": 6, "text": "Only two showers on our floor, so there was a queue each morning. Spotless, though."}, {"score": 7, "text": "Great location, but the church bell next door starts at seven. Mattress was thin."}]}'
  answers:
    - user: "Write an overview for backpackers."
      uses: [0]
      reply: "Tin Compass is an adults-only hostel in Porto Calmo, 400 metres from the [[station=>beach]]. Beds cost €21 in a mixed dorm and €24 in a female dorm. [[Linen is=>Linen and towels are]] included, but breakfast is not. Guests can use a kitchen, lockers, a laundry and [[luggage storage=>bike hire]]. There is no curfew, and reception stays open until midnight [[on Fridays and Saturdays=>every night]]. The hostel scores 8.3 out of 10."
    - user: "What are the good and bad points?"
      uses: [0]
      reply: "Reviewers like the hostel's location and cleanliness. A solo traveller made friends at the [[Wednesday pasta night=>hostel bar]] and noted that each bunk has a curtain and a socket. On the downside, one guest had to queue for the showers, [[which were few=>which were dirty]]. Another mentioned a thin mattress and a church bell that starts at seven. The property has no [[bar=>air conditioning]]. Check-out is at 11 [[AM=>PM]]."
- domain: "record: pharmacy"
  language: en
  context:
    - '{"name": "Greaves Corner Pharmacy", "address": "310 Fulton Ave", "city": "Ashby", "independent": true, "hours": {"Monday": "8:30-19:0", "Tuesday": "8:30-19:0", "Wednesday": "8:30-19:0", "Thursday": "8:30-19:0", "Friday": "8:30-19:0", "Saturday": "9:0-14:0", "Sunday": null}, "lunch_closure": "13:0-13:30 on weekdays", "services": {"vaccinations": true, "compounding": true, "blister_packs": true, "drive_through": false, "photo_printing": null, "blood_pressure_checks": null, "delivery": {"available": true, "free": true, "radius_miles": 5}}, "refills": {"phone": true, "app": false}, "stars": 4.7, "reviews": [{"stars": 5, "text": "The pharmacist caught a clash between two of my prescriptions and rang the doctor herself."}, {"stars": 5, "text": "They make a chicken flavored version of the thyroid medicine for my cat. Never more than a ten minute wait."}, {"stars": 3, "text": "Lovely people, but shampoo and the like cost far more than at the chains."}]}'
  answers:
    - user: "Describe this pharmacy."
      uses: [0]
      reply: "Greaves Corner Pharmacy is an [[independent=>independent, family-run]] store at 310 Fulton Ave in Ashby. Weekday hours are 8:30 AM to 7 PM, [[with a half-hour break at 1 PM=>without a break]]. It provides vaccinations, compounding and [[blister packs=>blood pressure checks]]. Delivery is free [[within five miles=>anywhere in the county]]. Refills can be ordered by phone but not through an app. Customers rate it very highly, at 4.7 stars."
    - user: "Write a review-based overview."
      uses: [0]
      reply: "Customers speak warmly of the staff at this Ashby pharmacy. One recalls the pharmacist spotting a conflict between two prescriptions and [[calling the doctor=>driving to their home]]. Another gets flavored thyroid medicine for a [[cat=>child]] and reports short waits. The one complaint is that [[items such as shampoo=>prescriptions]] cost more than at chain stores. It opens from 9 AM to 2 PM on [[Saturdays=>weekends]]. There is no drive-through."
- domain: "record: electric bike"
  language: en
  context:
    - '{"model": "Halden Commuter S", "price_usd": 1590, "motor": {"watts": 350, "position": "rear hub"}, "top_assist_mph": 20, "range_miles_up_to": 50, "battery": {"removable": true, "charge_hours": 5}, "weight_lb": 52, "gears": 7, "equipment": {"lights": true, "fenders": true, "rear_rack": true, "suspension": false, "throttle": false, "lock": null, "gps_tracking": null}, "ships_assembled": false, "return_days": 15, "showroom": {"Thursday": "12:0-19:0", "Friday": "12:0-19:0", "Saturday": "10:0-17:0", "test_rides": true}, "rating": 4.3, "reviews": [{"stars": 5, "text": "Sold my second car. Nine miles each way and I arrive without sweating. Brakes are strong in the rain."}, {"stars": 3, "text": "A beast to carry upstairs, and the saddle hurt until I swapped it. Assembly took an easy half hour."}, {"stars": 4, "text": "More like 35 miles on hills. Support mailed a new fender in two days."}]}'
  answers:
    - user: "Write a product description from the record."
      uses: [0]
      reply: "The Halden Commuter S is a $1,590 e-bike with a 350-watt [[rear hub=>mid-drive]] motor that assists to 20 mph. Its removable battery charges in five hours and gives [[as much as=>no less than]] 50 miles. Lights, fenders and [[a rear rack=>a lock]] come as standard. It has seven gears but no suspension or throttle. The bike [[needs assembly on arrival=>arrives ready to ride]]. Test rides are offered at the showroom, which is open Thursday to Saturday."
    - user: "What do owners think?"
      uses: [0]
      reply: "Owners are largely satisfied, giving an average of 4.3 stars. One [[sold a second car=>lost twenty pounds]] and praises the brakes in wet weather. Another finds the 52-pound bike hard to carry upstairs and says that [[the saddle was painful=>assembly was difficult]]. A third gets about 35 miles on hilly routes. That rider received a replacement [[fender=>battery]] within two days. Returns are accepted for 15 days[[=>, with free return shipping]]."
- domain: "data usaha: rumah makan"
  language: id
  context:
    - '{"nama": "Warung Bakar Pak Darmo", "alamat": "Jl. Pelabuhan 8", "kota": "Tegal", "kategori": "Makanan Laut, Ikan Bakar", "jam": {"Senin": "tutup", "Selasa": "16:0-23:0", "Rabu": "16:0-23:0", "Kamis": "16:0-23:0", "Jumat": "16:0-23:0", "Sabtu": "11:0-0:0", "Minggu": "11:0-22:0"}, "atribut": {"lesehan": true, "ruang_ac": false, "wifi": null, "bungkus": true, "reservasi": true, "cocok_rombongan": true, "sertifikat_halal": null, "parkir": {"mobil": true, "bus": false, "valet": null}}, "rating": 4.0, "ulasan": [{"bintang": 5, "teks": "Ikan dipilih sendiri dari kotak es. Bawal bakarnya meresap, sambal mangganya bikin nambah nasi."}, {"bintang": 2, "teks": "Menunggu hampir sejam, cumi gorengnya alot, dan asap bakaran masuk ke tempat duduk."}, {"bintang": 4, "teks": "Makan berenam habis 300 ribu. Pelayan ramah, toilet perlu dibenahi."}]}'
  answers:
    - user: "Tulis gambaran objektif rumah makan ini."
      uses: [0]
      reply: "Warung Bakar Pak Darmo menyajikan hidangan laut di Jl. Pelabuhan 8, Tegal[[=>, sejak puluhan tahun lalu]]. Warung ini libur hari Senin dan buka pukul 4 sore sampai 11 malam dari Selasa hingga [[Jumat=>Minggu]]. Tersedia tempat lesehan, layanan bungkus, dan [[parkir mobil=>ruang ber-AC]]. Tempat ini menerima reservasi dan [[cocok untuk rombongan=>bersertifikat halal]]. Rating rata-ratanya 4,0. Bawal bakar dan sambal mangganya mendapat pujian."
    - user: "Ringkas ulasan dan fasilitasnya."
      uses: [0]
      reply: "Pendapat pelanggan tentang warung ini beragam. Seorang pengunjung bercerita bahwa ikannya bisa dipilih sendiri dari [[kotak es=>kolam]]. Pengunjung lain menunggu hampir satu jam dan menilai cumi gorengnya [[alot=>empuk]]. Satu rombongan berisi enam orang menghabiskan sekitar Rp50 ribu per kepala. Warung ini tidak menyediakan [[parkir bus=>WiFi]]. Pada hari Sabtu, warung buka sampai tengah malam."
- domain: "record: laundromat"
  language: en
  context:
    - '{"name": "Spin City Wash", "address": "77 Decker Blvd", "city": "Harmon", "categories": "Laundromat, Laundry Services", "hours": {"Monday": "6:0-22:0", "Tuesday": "6:0-22:0", "Wednesday": "6:0-22:0", "Thursday": "6:0-22:0", "Friday": "6:0-22:0", "Saturday": "6:0-22:0", "Sunday": "6:0-22:0"}, "last_wash": "20:45", "machines": {"washers": 32, "dryers": 28}, "attributes": {"WashAndFold": true, "DryCleaning": false, "Pickup": null, "Attendant": true, "WiFi": "free", "TV": null, "Restroom": false, "Payment": {"coins": true, "card": true, "app": null}}, "stars": 2.5, "reviews": [{"stars": 1, "text": "Dryer ate three dollars and stayed cold. The attendant shrugged and pointed at a phone number."}, {"stars": 4, "text": "Giant washer took my king comforter with room to spare. Empty on weekday mornings."}, {"stars": 2, "text": "A third of the machines had out of order signs. Wash and fold came back neat but short a sock."}]}'
  answers:
    - user: "Write an objective overview."
      uses: [0]
      reply: "Spin City Wash is a laundromat on Decker Blvd in Harmon, open [[daily from 6 AM to 10 PM=>24 hours a day]]. The last wash is at 8:45 PM. It has 32 [[=>energy-efficient ]]washers and 28 dryers, and takes coins or cards. Services include wash-and-fold [[but not=>and]] dry cleaning. Reviews lean [[negative=>positive]], and the average is 2.5 stars. Two customers reported machines that did not work."
    - user: "Is this place decent? Describe it from the data."
      uses: [0]
      reply: "Spin City Wash has a [[middling-to-low=>one-star]] overall rating. One customer lost three dollars in a cold dryer and found the attendant [[unhelpful=>quick to refund it]]. Another said that a wash-and-fold order was tidy but missing a sock. On the plus side, a reviewer fit a king comforter in one washer and says that [[weekday=>weekend]] mornings are quiet. The shop offers free WiFi[[=> and TVs]]. It has no [[restroom=>pickup service]]."
- domain: "record: winery"
  language: en
  context:
    - '{"name": "Quail Stone Cellars", "address": "900 Foxen Ridge Rd", "city": "San Telmo", "categories": "Wineries, Wine Tasting Room, Venues & Event Spaces", "hours": {"Thursday": "11:0-17:0", "Friday": "11:0-19:30", "Saturday": "11:0-17:0", "Sunday": "11:0-17:0"}, "tasting": {"fee_usd": 25, "wines": 5, "waived_with_bottles": 2}, "attributes": {"ByAppointmentOnly": false, "OutdoorSeating": true, "DogsAllowed": true, "GoodForKids": false, "OutsideFood": true, "Tours": null, "Organic": null, "WiFi": null, "WineClub": true, "Parking": {"lot": true, "street": false}, "Ambience": null}, "business_stars": 4.5, "review_info": [{"review_stars": 5, "review_text": "Brought a picnic and sat under the oaks. Teo knew everything about the syrah, and we left with a case."}, {"review_stars": 3, "review_text": "Reds are good, the rose was too sweet. Got a hard sell on the club."}, {"review_stars": 5, "review_text": "Held our rehearsal dinner here and the staff thought of everything. Last mile is a dirt road."}]}'
  answers:
    - user: "Write an overview of the winery."
      uses: [0]
      reply: "Quail Stone Cellars is [[a=>an organic]] winery and event venue in San Telmo with a 4.5-star rating. It opens at 11 AM from Thursday to Sunday, closing at 5 PM [[except on Friday, when it runs to 7:30 PM=>on each of those days]]. A tasting of five wines costs $25, which is waived if you buy [[two bottles=>a bottle]]. No appointment is needed. Visitors may bring dogs and their own food, but it is not considered good for children. Guests have praised the [[knowledgeable, attentive staff=>sweeping ocean views]]."
    - user: "Describe it, with customer comments."
      uses: [0]
      reply: "This well-rated tasting room on Foxen Ridge Rd has outdoor seating, a parking lot and [[a wine club=>cellar tours]]. One party picnicked beneath oak trees and went home with a case. Another visitor liked the [[reds but thought the rose too sweet=>rose but thought the reds too sweet]]. That person also felt pressured to join the club. A third reviewer hosted a [[rehearsal dinner=>corporate retreat]] there and notes that the final mile is unpaved. Overall, most of the comments are favorable."
