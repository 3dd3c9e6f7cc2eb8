"""These tests decode pictures as a terminal would, and open files as another program would."""

import numpy as np
import pytest
from PIL import Image
from scipy import ndimage
from support import PLANTS, Console, cli
from terminal_pictures import read_kitty, read_sixel

from tutor.figures.picture.lettering import font
from tutor.figures.picture.theme import Theme, adapted, contrast
from tutor.tui.pictures.encoding import picture_code
from tutor.tui.pictures.report import Report

DARK = (0.0, 0.0, 0.0)
LIGHT = (1.0, 1.0, 1.0)


def pixels_of(code, protocol="sixel", background=LIGHT, rows=(0, 13)):
    figure = Console(code).outputs[-1][1]
    report = Report(has_sixel=True, has_kitty=protocol == "kitty", background=background)
    sent = picture_code(figure, (78, 13), rows, 1, report, (10, 20))
    assert len(sent) <= 30_000
    return read_kitty(sent) if protocol == "kitty" else read_sixel(sent)


def is_red(pixels):
    return (pixels[..., 0] > 180) & (pixels[..., 1] < 100) & (pixels[..., 2] < 100)


def red_spots(pixels):
    """Give the row and column of the middle of each red spot, from left to right."""
    labels, count = ndimage.label(is_red(pixels))
    return np.array(
        sorted(ndimage.center_of_mass(is_red(pixels), labels, range(1, count + 1)), key=lambda spot: spot[1])
    )


@pytest.mark.parametrize("protocol", ["sixel", "kitty"])
@pytest.mark.parametrize("background", [DARK, LIGHT])
def test_a_picture_covers_its_cells_in_the_terminals_background(protocol, background):
    pixels = pixels_of(
        PLANTS + "plot(d$x, d$y); lines(sort(d$x), sort(fitted(fit1)), col = 2)", protocol, background
    )
    assert pixels.shape == (260, 780, 3)
    assert pixels.min() >= 0
    assert (pixels == 255 * background[0]).all(axis=2).mean() > 0.9
    assert len(np.unique(pixels.reshape(-1, 3), axis=0)) > 8  # Edges are smoothed.


@pytest.mark.parametrize("log", ["", "xy"])
def test_points_lie_in_proportion_to_their_values(log):
    x = np.array([1, 20, 45, 100])
    y = np.array([30, 2, 100, 9])
    spots = red_spots(
        pixels_of(f'plot(c(1, 20, 45, 100), c(30, 2, 100, 9), pch = 16, col = "red", log = "{log}")')
    )
    for values, places in ((x, spots[:, 1]), (y, -spots[:, 0])):
        values = np.log(values) if log else values
        slope, intercept = np.polyfit(values, places, 1)
        assert slope > 0
        assert np.abs(intercept + slope * values - places).max() < 1


def test_a_lone_point_keeps_its_colour_among_many_others():
    code = 'plot(rnorm(300), col = c("blue", "darkgreen", "gray")); points(150, 0, pch = 16, col = "red")'
    assert len(red_spots(pixels_of(code))) == 1


def test_a_scrolled_picture_is_a_part_of_the_whole():
    code = 'plot(1:9, pch = 16, col = "red")'
    whole = is_red(pixels_of(code))
    assert (is_red(pixels_of(code, rows=(3, 10))) != whole[60:200]).sum() < 0.1 * whole.sum()


@pytest.mark.parametrize("background", [DARK, LIGHT, (0.0, 0.17, 0.21), (0.99, 0.96, 0.89)])
@pytest.mark.parametrize("colour", ["#000000", "#0000FF", "#FFFF00", "#00FF00", "#BEBEBE", "#000080"])
def test_every_colour_stands_out_from_the_background(background, colour):
    assert contrast(adapted(colour, Theme.of_terminal(background, None))[:3], background) >= 3


@pytest.fixture
def console(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Console(files=True)


def test_png_has_the_size_and_the_colours_that_were_asked_for(console, tmp_path):
    code = 'png("a.png", 10, 8, "cm", res = 254); plot(1, pch = 15, cex = 5, col = "tomato"); dev.off()'
    assert console.run(code).split() == ["null", "device", "1"]
    with Image.open(tmp_path / "a.png") as picture:
        assert picture.size == (1000, 800)
        assert picture.info["dpi"] == pytest.approx((254, 254), abs=0.1)
        assert (np.asarray(picture)[..., :3] == [255, 99, 71]).all(axis=2).sum() > 5000
    assert all(isinstance(content, str) for _stream, content in console.outputs)
    console.run("plot(1)")
    assert console.outputs[-1][1].panels


def test_a_pdf_has_a_page_for_each_plot_and_embeds_its_japanese(console, tmp_path):
    console.run('pdf("a.pdf"); plot(1, xlab = "体サイズ"); abline(h = 1)')
    console.run("lines(1:2); hist(1:9); dev.off()")
    content = (tmp_path / "a.pdf").read_bytes()
    assert content.count(b"/Type /Page ") == 2
    assert b"IPAexGothic" in content
    assert b"/FontFile2" in content
    assert b"/Type3" not in content


def test_an_svg_needs_no_font_and_takes_no_markup(console, tmp_path):
    console.run('svg("a.svg"); plot(1, xlab = "種子 <script>--> $x$"); dev.off()')
    content = (tmp_path / "a.svg").read_text(encoding="utf-8")
    assert "IPAexGothic" in content
    assert "<text" not in content
    assert "<script" not in content


def test_the_fonts_come_from_our_own_packages():
    from matplotlib.font_manager import findfont

    japanese = font(12).copy()
    japanese.set_family(japanese.get_family()[1])
    assert findfont(japanese, fallback_to_default=False).endswith("ipaexg.ttf")


def test_a_script_that_never_closes_its_device_loses_nothing(tmp_path):
    done = cli("console", "-e", 'png("p%02d.png"); plot(1); plot(2); points(1, 2)', cwd=tmp_path)
    assert done.stderr == ""
    assert sorted(path.name for path in tmp_path.glob("*.png")) == ["p01.png", "p02.png"]


def test_a_plot_that_replaces_another_in_its_file_says_so(console):
    assert "replaces the last" in console.run('png("a.png"); plot(1); plot(2); dev.off()')


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ('png("nowhere/a.png")', "does not exist"),
        ('pdf(".")', "is a folder"),
        ('png("a.png", 7, 5)', "inches"),
        ('png("a.png", 7, 5, "in")', "res = 300"),
        ('png("a.png", 50, 50, "in", res = 1200)', "pixels at most"),
    ],
)
def test_a_file_that_cannot_be_made_is_refused_at_once(console, code, words):
    assert words in console.error(code)


@pytest.mark.parametrize("function", ["png", "jpeg", "tiff", "pdf", "svg", "cairo_pdf"])
def test_a_console_without_files_writes_none(tmp_path, function):
    assert "your own computer" in Console().error(f'{function}("{tmp_path}/a"); plot(1)')
    assert not (tmp_path / "a").exists()


def test_text_alone_never_loads_matplotlib():
    done = cli("console", "-e", "plot(1:3); hist(1:9)", PYTHONPROFILEIMPORTTIME="1")
    assert "plotext" in done.stderr
    assert " matplotlib" not in done.stderr
