"""Names of places that neither IANA nor CLDR gives, or gives in a sense that nobody means."""

# Offered when nothing is typed yet, and first among equal matches.
# fmt: off
POPULAR = (
    "Europe/London", "Europe/Berlin", "Europe/Paris", "Europe/Madrid", "Europe/Warsaw",
    "Europe/Athens", "Europe/Moscow", "America/New_York", "America/Chicago", "America/Denver",
    "America/Los_Angeles", "America/Toronto", "America/Vancouver", "America/Mexico_City",
    "America/Sao_Paulo", "America/Argentina/Buenos_Aires", "Africa/Johannesburg", "Asia/Kolkata",
    "Asia/Shanghai", "Asia/Singapore", "Asia/Tokyo", "Australia/Perth", "Australia/Sydney",
    "Pacific/Auckland", "UTC",
)
# fmt: on

# A name under several zones is ambiguous. Abbreviations lead to a place, not to an offset, since
# people say "PST" all year. So one that is as much at home where the clocks never change, such as
# "AEST", is under both. A country whose other zones are small outliers leads to its main one.
NAMES = {
    "UTC": "utc|gmt|z|zulu|universal|coordinated universal|greenwich mean",
    "Europe/London": "bst|uk|u k|gb|british|britain|great britain|england|scotland|wales|"
    "northern ireland|manchester|liverpool|leeds|bristol|edinburgh|glasgow|cardiff|birmingham",
    "Europe/Dublin": "ist|irish|cork",
    "Europe/Lisbon": "wet|west|wez|western european|portugal|porto",
    "Europe/Berlin": "cet|cest|met|mez|mesz|central european|central europe|mitteleuropaische|"
    "german|deutsche|munich|munchen|muenchen|hamburg|frankfurt|cologne|koln|koeln|stuttgart|"
    "dusseldorf|leipzig|dresden|hannover|bremen|nuremberg|nurnberg|dortmund|essen|bonn",
    "Europe/Paris": "french|lyon|marseille|toulouse|bordeaux|lille",
    "Europe/Madrid": "spain|espana|barcelona|seville|sevilla|bilbao|cordoba",
    "Europe/Rome": "italia|milan|milano|naples|napoli|turin|torino|florence|bologna",
    "Europe/Amsterdam": "holland|the netherlands|nederland|rotterdam|the hague|utrecht",
    "Europe/Brussels": "antwerp|ghent|bruxelles",
    "Europe/Zurich": "geneva|genf|bern|basel",
    "Europe/Vienna": "graz|salzburg|linz",
    "Europe/Warsaw": "polska|warszawa|krakow|wroclaw|gdansk|poznan|lodz",
    "Europe/Prague": "czech republic|praha|brno",
    "Europe/Budapest": "magyarorszag",
    "Europe/Stockholm": "sverige|gothenburg|goteborg|malmo",
    "Europe/Athens": "eet|eest|oez|oesz|eastern european|thessaloniki",
    "Europe/Kyiv": "ukraine|kharkiv|lviv",
    "Europe/Istanbul": "trt|ankara|izmir",
    "Europe/Moscow": "msk|st petersburg",
    "America/New_York": "et|est|edt|est5edt|eastern|east coast|nyc|ny|new york city|boston|"
    "washington|washington dc|washington d c|dc|philadelphia|pittsburgh|baltimore|atlanta|miami|"
    "orlando|tampa|charlotte|raleigh|cleveland|columbus|cincinnati|st petersburg|portland|"
    "connecticut|delaware|florida|georgia|maine|maryland|massachusetts|new hampshire|new jersey|"
    "north carolina|south carolina|ohio|pennsylvania|rhode island|vermont|virginia|west virginia",
    "America/Detroit": "michigan",
    "America/Chicago": "ct|cst|cdt|cst6cdt|central|central standard|houston|dallas|austin|"
    "san antonio|minneapolis|"
    "st louis|kansas city|nashville|memphis|new orleans|milwaukee|alabama|arkansas|florida|"
    "illinois|iowa|louisiana|minnesota|mississippi|missouri|oklahoma|texas|wisconsin",
    "America/Denver": "mt|mst|mdt|mst7mdt|mountain|salt lake city|albuquerque|el paso|colorado|"
    "mountain standard|montana|new mexico|utah|wyoming",
    "America/Phoenix": "mst|mountain standard|arizona|tucson",
    "America/Los_Angeles": "pt|pst|pdt|pst8pdt|pacific|west coast|la|sf|san francisco|san diego|"
    "san jose|sacramento|seattle|portland|las vegas|california|nevada|oregon|washington|"
    "washington state|west",
    "America/Anchorage": "akst|akdt|alaska",
    "Pacific/Honolulu": "hst|hawaii",
    "America/Toronto": "ottawa|ontario|quebec",
    "America/Vancouver": "british columbia|bc",
    "America/Edmonton": "calgary|alberta",
    "America/Halifax": "ast|adt|atlantic|nova scotia",
    "America/St_Johns": "nst|ndt|newfoundland",
    "America/Puerto_Rico": "ast|san juan",
    "America/Costa_Rica": "san jose",
    "America/Mexico_City": "cst|central standard|cdmx|guadalajara|central mexico",
    "America/Guatemala": "central america",
    "America/Panama": "central america",
    "America/Bogota": "medellin",
    "America/Guayaquil": "ecuador|quito",
    "America/Santiago": "chile|clt",
    "America/Sao_Paulo": "brt|brst|brasilia|horario de brasilia|rio|rio de janeiro|curitiba|"
    "belo horizonte|porto alegre|florianopolis|campinas|goiania",
    "America/Bahia": "salvador",
    "America/Argentina/Buenos_Aires": "art|argentina",
    "America/Argentina/Cordoba": "cordoba",
    "America/Argentina/San_Juan": "san juan",
    "Africa/Johannesburg": "sast|cape town|pretoria|durban",
    "Africa/Lagos": "wat|abuja",
    "Africa/Nairobi": "eat",
    "Asia/Jerusalem": "ist|idt",
    "Asia/Riyadh": "ast|jeddah",
    "Asia/Dubai": "uae|abu dhabi",
    "Asia/Tbilisi": "georgia",
    "Asia/Karachi": "pkt|lahore|islamabad",
    "Asia/Kolkata": "ist|indian|delhi|new delhi|mumbai|bombay|bangalore|bengaluru|chennai|pune",
    "Asia/Bangkok": "ict",
    "Asia/Ho_Chi_Minh": "hanoi|ho chi minh",
    "Asia/Jakarta": "wib",
    "Asia/Makassar": "wita|bali",
    "Asia/Singapore": "sgt",
    "Asia/Manila": "pht",
    "Asia/Hong_Kong": "hkt",
    "Asia/Shanghai": "cst|china|beijing|peking|shenzhen|guangzhou|chengdu|wuhan",
    "Asia/Seoul": "kst|korea|busan",
    "Asia/Tokyo": "jst|osaka|kyoto|yokohama",
    "Australia/Sydney": "aet|aest|aedt|australian eastern|australian eastern daylight|nsw|"
    "new south wales",
    "Australia/Brisbane": "aet|aest|australian eastern|queensland|gold coast",
    "Australia/Adelaide": "acst|acdt|australian central|australian central daylight|"
    "south australia",
    "Australia/Darwin": "acst|australian central|northern territory",
    "Australia/Perth": "awst|australian western|western australia",
    "Pacific/Auckland": "nzt|nzst|nzdt|new zealand|wellington|christchurch",
}

# Other names of countries, by ISO 3166 code.
COUNTRIES = {
    "US": "us|usa|u s|u s a|america|united states of america|eua",
    "BA": "bosnia|bosnia and herzegovina",
    "CD": "congo|drc",
    "CG": "congo",
    "CI": "ivory coast",
    "MM": "myanmar|burma",
    "PS": "palestine",
}

# Read only after a city, since alone most of them are also the codes of countries.
# fmt: off
US_STATES = {
    "az": "arizona", "ca": "california", "co": "colorado", "fl": "florida", "ga": "georgia",
    "il": "illinois", "la": "louisiana", "ma": "massachusetts", "md": "maryland", "me": "maine",
    "mi": "michigan", "mn": "minnesota", "mo": "missouri", "nc": "north carolina",
    "nm": "new mexico", "nv": "nevada", "oh": "ohio", "or": "oregon", "pa": "pennsylvania",
    "tx": "texas", "ut": "utah", "wa": "washington state", "wi": "wisconsin",
}
# fmt: on
