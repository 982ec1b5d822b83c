"""Runs scripts/translations on a project of one string."""

import subprocess
import tempfile
import unittest
from pathlib import Path

SCRIPT = Path(__file__).resolve().parents[2] / "scripts/translations"


class TranslationsTest(unittest.TestCase):
    def setUp(self) -> None:
        self.root = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.catalogue = self.root / "resources/translations/ringscope_ko.ts"
        self.catalogue.parent.mkdir(parents=True)
        (self.root / "app").mkdir()
        self.write_source("Add %1")
        self.assertEqual(self.run_script("update"), (0, ""))
        self.untranslated = self.catalogue.read_text("utf-8")

    def write_source(self, text: str) -> None:
        (self.root / "app/a.cpp").write_text(f'auto text = QCoreApplication::translate("A", "{text}");\n')

    def run_script(self, action: str) -> tuple[int, str]:
        done = subprocess.run([SCRIPT, action, "--root", self.root], capture_output=True, text=True, check=False)
        return done.returncode, done.stderr

    def translate(self, text: str) -> None:
        self.catalogue.write_text(self.untranslated.replace(' type="unfinished">', f">{text}"), "utf-8")

    def assert_fails_with(self, fault: str) -> None:
        status, errors = self.run_script("check")
        self.assertEqual(status, 1)
        self.assertIn(fault, errors)

    def test_sound_translations_pass(self) -> None:
        for text in ["%1 노드를 추가", "%1에 추가", "노드(%1)를 추가", "%1개가 추가됨"]:
            self.translate(text)
            self.assertEqual(self.run_script("check"), (0, ""), text)

    def test_update_keeps_translations_and_writes_no_locations(self) -> None:
        self.translate("%1 추가")
        self.run_script("update")
        self.assertEqual(self.run_script("check"), (0, ""))
        self.assertNotIn("<location", self.catalogue.read_text("utf-8"))

    def test_an_unfinished_string_fails(self) -> None:
        self.assert_fails_with("unfinished")

    def test_a_changed_string_fails(self) -> None:
        self.translate("%1 추가")
        self.write_source("Remove %1")
        self.assert_fails_with("missing: A: 'Remove %1'")
        self.assert_fails_with("no longer in the source: A: 'Add %1'")

    def test_other_placeholders_fail(self) -> None:
        for text in ["추가", "%2 추가", "%1 %1 추가"]:
            self.translate(text)
            self.assert_fails_with("other placeholders")

    def test_a_varying_particle_fails(self) -> None:
        for text in ["%1을 추가", '"%1"가 추가됨', "%1으로 추가"]:
            self.translate(text)
            self.assert_fails_with("particle")


if __name__ == "__main__":
    unittest.main()
