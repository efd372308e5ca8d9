"""The words that people type for Voidfall's things, in English, German and Portuguese.

They are in lower case and without accents. Near misses are found, so not every form is listed.
"""


def _by_word(**words: str) -> dict[str, str]:
    return {word: meaning for meaning, listed in words.items() for word in listed.split()}


NUMBERS = {
    word: number
    for number, words in enumerate(
        (
            "zero no without null kein keine keinen ohne sem nenhum nenhuma",
            "one a an ein eine einen einem einer eins um uma",
            *("two zwei dois duas", "three drei tres", "four vier quatro"),
            *("five funf fuenf cinco", "six sechs seis", "seven sieben sete"),
            *("eight acht oito", "nine neun nove", "ten zehn dez", "eleven elf onze"),
            *("twelve zwolf zwoelf doze", "thirteen dreizehn treze"),
            *("fourteen vierzehn catorze quatorze", "fifteen funfzehn fuenfzehn quinze"),
        )
    )
    for word in words.split()
}
# These end a clause, as a comma does.
JOINERS = frozenset({"and", "with", "w", "plus", "und", "mit", "e", "com", "mais"})
# The meaning of a word that adds nothing, such as the first two of "deep space missiles".
NOTHING = "nothing"

# An adjective whose meaning ends in "_after" follows its noun, as in Portuguese.
IN_A_SIDE = _by_word(
    corvette="corvette corvettes corv corvs vette vettes korvette korvetten corveta corvetas "
    "korvettenflotte korvettenflotten",
    sentry="sentry sentries wachter waechter wachtern sentinela sentinelas",
    destroyer="destroyer destroyers zerstorer zerstoerer zerstorern destroier destroieres "
    "destruidor destruidores contratorpedeiro",
    carrier="carrier carriers trager traeger tragern porta naves cargueiro cargueiros",
    dreadnought="dreadnought dreadnoughts dread dreads schlachter schlaechter encouracado "
    "encouracados couracado couracados",
    voidborn="voidborn void leere leerenflotten leerengeborene vazio nascido nascidos",
    launched="launched launch launches launching deployed gestartet gestartete eingesetzte "
    "lancada lancadas lanca",
    sector_defense="defense defenses defence defences verteidigungsanlage verteidigungsanlagen "
    "sd sds def verteidigung sektorverteidigung anlage anlagen defesa defesas",
    starbase="starbase starbases base bases sternenbasis sternenbasen estelar estelares",
    yards="shipyard shipyards yard yards werft werften schiffswerft estaleiro estaleiros",
    adjacent="adjacent benachbart benachbarte adjacente adjacentes",
    bombard="bombard absorption bombardement bombardieren absorcao bombardeio",
    bombard_approach="approach annaherung annaeherung annaherungsabsorption aproximacao",
    bombard_salvo="salvo salve salvenabsorption salva",
    fallen_house="fallen house gefallenes gefallene haus casa caida",
    empty="empty nothing none leer leerer nichts nada desocupado",
    shields="shield shields schild schilde schilden escudo escudos",
    targeting="targeting zielerfassung mira",
    torpedoes="torpedo torpedoes torpedos torps",
    deep_space_missiles="missile missiles dsm rakete raketen weltraumraketen missil misseis",
    energy_cells="energy cell cells energiezelle energiezellen celula celulas energia",
    autonomous_drones="drone drones drohne drohnen",
    escape_pods="escape pod pods rettungskapseln fluchtkapseln capsula capsulas fuga",
    combat_replicators="replicator replicators replikatoren kampfreplikatoren replicadores",
    salvage_scanner="salvage scanner bergungsscanner salvamento",
    hyperdrive="hyperdrive hyperantrieb hiperpropulsor",
    basic="basic basis einfach einfache",
    basic_after="basico basica basicos basicas",
    improved="improved imp advanced upgraded fortschrittlich fortschrittliche fortschrittlichen "
    "verbessert verbesserte verbesserten",
    improved_after="avancado avancada avancados avancadas aprimorado aprimorada aprimorados "
    "aprimoradas melhorado melhorada melhorados melhoradas",
    paid="paid bezahlt pago paga pagos",
    unpaid="unpaid unbezahlt pagar",
    nothing="x of the fleet fleets power fp cube cubes tech technology sector star deep space "
    "autonomous combat der flotte flotten technologie sektor autonome de do da frota frotas "
    "tecnologia nivel setor espaco profundo autonomos combate",
)

IN_A_SECTOR = _by_word(
    population="population pop at bevolkerung bevoelkerung bei populacao",
    home="home heimat heimatsektor natal",
    farmer="farmer farmers farm food bauer bauern bauerngilde landwirte nahrung fazendeiro "
    "fazendeiros agricultores comida",
    engineer="engineer engineers energy ingenieur ingenieure ingenieursgilde energie engenheiro "
    "engenheiros energia",
    miner="miner miners materials bergmann bergleute bergbaugilde material mineiro mineiros "
    "mineradores materiais",
    banker="banker bankers credits bankier bankiers bankiersgilde banqueiro banqueiros creditos",
    scientist="scientist scientists science wissenschaftler wissenschaftsgilde forscher wissen "
    "cientista cientistas ciencia",
    installation="installation installations stutzpunkt stutzpunkte stuetzpunkte instalacao "
    "instalacoes",
    nothing="x guild guilds sector gilde gilden sektor guilda guildas setor de em",
)

IN_A_STOCK = _by_word(
    food="food nahrung comida alimento alimentos",
    energy="energy energie energia",
    materials="material materials materialien materiais",
    credits="credit credits credito creditos",
    science="science wissen ciencia",
    nothing="x of de",
)
