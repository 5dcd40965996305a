import io
import re

import pytest
from campaign.publish.test_write_ups import SCENE, SETUP, publish, read
from PIL import Image

from kitgen.campaign.model.story import Staging
from kitgen.campaign.replay.world.views import Likeness
from kitgen.games.left_coast.covers import covers_for
from kitgen.render.art.emblems import look_of


def words(name):
    return " ".join(re.sub(r"<[^>]*>", " ", read(name).partition("<main>")[2]).split())


def pictures(name, pattern):
    return re.findall(pattern + r'[^>]*?src="([^"]+)"', read(name))


@pytest.mark.parametrize(
    ("first", "recalled"),
    [
        ("---\nsummary: Marge fell off.\n---\n" + SETUP + "==The ladder was not his.==", "Marge fell off."),
        (SETUP + "It was ==late==. She said ==the ladder was not his== and left.", "The ladder was not his."),
        (SETUP + "/secret Marge: She steams the post.\n## Out\n/reveal Marge", "She steams the post."),
        ("## Line 4\nFog.\n## The other cup\nRain.", None),
    ],
)
def test_previously_is_the_groups_own_words_or_a_change_or_nothing(project, first, recalled):
    publish(project, first, "Later.")
    if recalled:
        assert re.search(f"Previously.*{recalled} Later", words("session-02.html"))
        assert recalled in words("index.html")
    else:
        assert "Previously" not in words("session-02.html")


def test_a_recap_may_name_someone_who_is_revealed_in_its_session_but_no_later(project):
    hidden = SETUP + "/npc Ida Grey | author: Vern | hidden\n"
    recap = "---\nsummary: Ida Grey came back.\n---\n"
    result = publish(project, hidden, recap + "Fog.", recap + "## Out\n/reveal Ida")
    assert [warning.place.file.name for warning in result.warnings] == ["session-02.md"]
    assert words("index.html").count("Ida Grey came back") == 1


def test_a_scenes_changes_are_totalled_and_flat_graphs_are_left_out(project):
    roll = "/roll family 6 6 5 5 vs 2 1 1 1 1 1 1: to stay\n/spend story\n/spend family +1\n/spend story\n/spend story"
    publish(project, SETUP + "## One\n/scene wide Vern | with: Marge\n" + roll)
    page = words("session-01.html")
    assert "Story 1 → 4 Vern : Family 2 → 3" in page and "rises" not in page
    plots = page.partition("How the evening went")[2].partition("New on the chart")[0]
    assert "Family" in plots and "Money" not in plots
    assert "Goals and open threads" not in page


def test_the_cast_follows_the_story_and_describes_only_who_is_new(project):
    later = "## Two\n/npc Sid | author: Vern | thing: Sells hats\n/scene wide Vern | with: Marge, Sid\nFog."
    publish(project, SETUP + SCENE, later)
    assert re.search("Fog.*New faces Sid Sells hats With Vern K. Dace Marge O’Hara", words("session-02.html"))


def test_a_closing_section_is_no_scene(project):
    result = publish(project, SETUP + SCENE + "## Epilogue\nThe fog lifted.\n/goal Vern: Move out")
    assert not result.warnings
    assert read("session-01.html").count('class="vignette"') == 1
    assert "Epilogue The fog lifted." in words("session-01.html")


def test_the_groups_own_pictures_head_a_scene_and_the_site(project):
    Image.new("RGB", (60, 40), "red").save(picture := io.BytesIO(), "PNG")
    project.write("trial/pier.png", picture.getvalue())
    project.write("trial/campaign.yaml", "cover: pier.png")
    publish(project, SETUP + SCENE.replace("A diner", "A diner | picture: pier.png"))
    assert 'class="vignette"' not in read("session-01.html")
    assert re.search(r'<header id="scene-1">\s*<figure><img src="data:image/png', read("session-01.html"))
    assert len(pictures("index.html", r"<img(?=[^>]*images/)")) == 2


def test_no_two_covers_are_alike_and_none_changes_later():
    diners = [[("coffee", "room")]] * 60
    assert len(set(covers_for(diners))) == 60
    assert covers_for(diners)[:7] == covers_for(diners[:7])
    assert len({cover.motif for cover in covers_for(diners[:5])}) == 5


def test_portraits_differ_within_a_cast():
    from types import SimpleNamespace

    from kitgen.campaign.summarise.portrait_choice import PortraitChooser
    from kitgen.render.art.portraits import outline

    people = [SimpleNamespace(likeness=Likeness(f"Person {n}", "", None)) for n in range(16)]
    likeness_of = PortraitChooser([SimpleNamespace(state=SimpleNamespace(leads=[], npcs=people))])
    assert len({outline(person.likeness.seed, "") for person in people}) < 16
    assert len({outline(likeness_of(person).seed, "") for person in people}) == 16


@pytest.mark.parametrize(
    ("name", "thing", "kind"),
    [
        ("Rex the dog", "", "dog"),
        ("Unit 9", "A failed robot from Ohio", "robot"),
        ("The Pasadena Conspiracy", "", "conspiracy"),
        ("The Hum", "Heard at night", "something"),
        ("Mrs. Crow", "Walks the dog", "woman"),
        ("Ivy", "Breeds cats", ""),
        ("The Major", "A deaf man next door", "man"),
        ("Daisy", "Half-blind mule, kicks", "mule"),
        ("Hollis & Vane", "", "company"),
        ("Cat Okafor", "A dog catcher", ""),
    ],
)
def test_what_is_plainly_no_person_is_told_from_what_may_be(name, thing, kind):
    assert look_of(name, thing) == kind


def test_a_robot_has_an_emblem_and_no_face(project):
    from base64 import b64decode

    from kitgen.render.art.icons import layers

    publish(project, SETUP + "/npc Stet | look: robot\n/npc Rex | thing: The neighbour's dog")
    for name, icon in (("stet", "robot"), ("rex", "dog")):
        [address] = pictures(f"people/{name}.html", r'class="profile">\s*<img')
        assert layers(icon).outline in b64decode(address.partition(",")[2]).decode()


@pytest.mark.parametrize(
    ("place", "setting"),
    [("A bank on Market Street", "bank"), ("Forest Hill Cemetery", "Cemetery"), ("Vern's boat shed", "boat shed")],
)
def test_a_word_in_the_name_of_a_place_does_not_choose_its_picture(place, setting):
    assert Staging(place=place).setting == setting


def test_changes_are_a_quotation_in_markdown(project):
    publish(project, SETUP + SCENE, formats=["md"])
    assert "\n> Story 1 → 2" in read("session-01.md")
