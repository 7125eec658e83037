"""What actionlint cannot know of the workflow that publishes the app."""

from pathlib import Path

import yaml

WORKFLOW = yaml.safe_load((Path(__file__).parent.parent / ".github/workflows/pages.yml").read_text())
BUILD, PUBLISH = WORKFLOW["jobs"]["build"], WORKFLOW["jobs"]["publish"]


def test_the_folder_that_is_built_is_the_one_uploaded():
    *_, build, upload = BUILD["steps"]
    assert build["run"] == f"fournests site {upload['with']['path']}"


def test_the_job_that_installs_packages_cannot_publish():
    assert BUILD["permissions"] == {"contents": "read"}
    assert PUBLISH["permissions"] == {"pages": "write", "id-token": "write"}
    assert [step["uses"].partition("@")[0] for step in PUBLISH["steps"]] == ["actions/deploy-pages"]
