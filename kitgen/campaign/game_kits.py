"""The kit that a campaign is played with. Its write-ups take their words, fonts and templates from it."""

from kitgen.base.bundled import bundled_kits
from kitgen.base.problems import Place, Problems, refusal
from kitgen.base.reading.files import read_data
from kitgen.base.reading.paths import locate
from kitgen.base.results import PathLike
from kitgen.campaign.read.campaign import Campaign
from kitgen.kit.model.finding import find_kit
from kitgen.kit.model.kits import Kit
from kitgen.kit.model.loading import empty_kit, load_kit, words_of


def kit_for(campaign: Campaign, kit: PathLike | None, problems: Problems) -> Kit:
    """The kit named, or else the one that comes with the campaign's game, with the campaign's own words."""
    file = find_kit(kit) if kit else bundled_kits().get(campaign.game)
    loaded = load_kit(file, problems) if file else empty_kit(campaign.game)
    if campaign.settings.lang and campaign.settings.lang != loaded.lang:
        loaded.lang = campaign.settings.lang
        loaded.words = words_of(loaded, problems)
    if name := campaign.settings.words:
        path = locate(name, [name.place.file.parent])
        loaded.sources.append(path)
        loaded.words = loaded.words.replaced_by(read_data(path, problems))
    return loaded


def kit_played_with(campaign: Campaign, kit: PathLike | None) -> Kit:
    """The kit for a game whose rules need one. Raises InputError if it has errors, or is another game's."""
    problems = Problems()
    loaded = kit_for(campaign, kit, problems)
    problems.stop_if_failed()
    if loaded.game != campaign.game:
        raise refusal(Place(loaded.file), "wrong-game", f'the log needs a kit with "game: {campaign.game}"')
    return loaded
