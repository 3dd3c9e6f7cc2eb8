"""This terminal answers as one with pictures does, and keeps track of the pictures on its screen."""

import base64
import codecs
import fcntl
import io
import os
import re
import struct
import termios
import time
from typing import NamedTuple

from PIL import Image
from terminals import Terminal

CELL = (10, 20)
_SIZES = "\x1b]11;rgb:0000/0000/0000\x1b\\\x1b[6;20;10t"
SIXEL_ANSWERS = _SIZES + "\x1b[?62;4;22c"
KITTY_ANSWERS = "\x1b_Gi=31;OK\x1b\\" + _SIZES + "\x1b[?62;22c"
_STRING = re.compile(r"(\x1b[P_].*?\x1b\\)", re.DOTALL)
_SIXEL_CELL = "▒"


class Picture(NamedTuple):
    row: int
    column: int
    rows: int
    columns: int


class PictureTerminal(Terminal):
    """As in a real terminal, text wipes the cells of a sixel picture, and kitty's stay until removed."""

    def __init__(self, command, answers, **options):
        self.pictures_sent = 0
        self._answers = answers
        self._questions = 0
        self._decoder = codecs.getincrementaldecoder("utf-8")()
        self._unread = ""
        self._kitty_keys = {}
        self._kitty_data = ""
        self._kitty_pictures = {}
        self._text_under = {}
        super().__init__(command, **options)

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        size = struct.pack("4H", rows, columns, CELL[0] * columns, CELL[1] * rows)
        fcntl.ioctl(self.fd, termios.TIOCSWINSZ, size)

    def feed(self, data):
        *whole, self._unread = _STRING.split(self._unread + self._decoder.decode(data))
        unfinished = re.search(r"\x1b(?:[P_]|\Z)", self._unread)
        ready = unfinished.start() if unfinished else len(self._unread)
        for part in [*whole, self._unread[:ready]]:
            if part.startswith("\x1bP"):
                self._take_sixel(part)
            elif part.startswith("\x1b_G"):
                self._take_kitty(part)
            else:
                self.stream.feed(part.encode())
        self._unread = self._unread[ready:]
        while self._questions < self.received.count(b"\x1b[c"):
            self._questions += 1
            os.write(self.fd, self._answers.encode())

    def _place(self, width, height):
        self.pictures_sent += 1
        assert (width % CELL[0], height % CELL[1]) == (0, 0)
        picture = Picture(self.screen.cursor.y, self.screen.cursor.x, height // CELL[1], width // CELL[0])
        assert picture.row + picture.rows < self.screen.lines  # On the last row, it would scroll the screen.
        return picture

    def _cells(self, picture):
        for row in range(picture.row, picture.row + picture.rows):
            for column in range(picture.column, picture.column + picture.columns):
                yield self.screen.buffer[row], column

    def _take_sixel(self, code):
        picture = self._place(*map(int, re.search(r'"1;1;(\d+);(\d+)', code).groups()))
        self._text_under[picture] = self._letters(picture)
        for line, column in self._cells(picture):
            line[column] = line[column]._replace(data=_SIXEL_CELL)

    def _take_kitty(self, code):
        keys, _separator, data = code[3:-2].partition(";")
        self._kitty_keys |= dict(pair.split("=") for pair in keys.split(","))
        self._kitty_data += data
        if self._kitty_keys.get("m") == "1":
            return
        if self._kitty_keys["a"] == "T":
            size = Image.open(io.BytesIO(base64.b64decode(self._kitty_data))).size
            self._kitty_pictures[self._kitty_keys["i"]] = self._place(*size)
        elif self._kitty_keys["a"] == "d":
            del self._kitty_pictures[self._kitty_keys["i"]]
        self._kitty_keys = {}
        self._kitty_data = ""

    def _letters(self, picture):
        letters = "".join(line[column].data for line, column in self._cells(picture))
        return letters.replace(" ", "").replace(_SIXEL_CELL, "")

    def text_under(self, picture):
        return self._text_under.get(picture, "") + self._letters(picture)

    @property
    def pictures(self):
        """List kitty's pictures, and each stack of rows that sixels still cover."""
        pictures = []
        for row in range(self.screen.lines):
            line = self.screen.buffer[row]
            columns = [column for column in range(self.screen.columns) if line[column].data == _SIXEL_CELL]
            last = pictures[-1] if pictures else None
            is_below_last = last is not None and last.row + last.rows == row
            if columns and is_below_last and (last.column, last.columns) == (columns[0], len(columns)):
                pictures[-1] = last._replace(rows=last.rows + 1)
            elif columns:
                pictures.append(Picture(row, columns[0], 1, len(columns)))
        return sorted([*pictures, *self._kitty_pictures.values()])

    def settled_pictures(self):
        while self.read(1):
            pass
        return self.pictures

    def wait_for_pictures(self, count):
        deadline = time.monotonic() + 60
        while len(self.pictures) != count:
            assert time.monotonic() < deadline, f"there were never {count} pictures in: {self.text}"
            self.read(0.1)
        return self.settled_pictures()
