import subprocess


def test_a_stop_while_the_detector_loads_lets_it_finish(binary, tmp_path):
    subprocess.run([binary, "detect"], input=b"", check=True)  # Downloads the base model.
    command = [binary, "serve", "--port", "0"]
    with subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.PIPE, text=True) as server:
        next(line for line in server.stderr if line.startswith("listening on "))
        server.terminate()
        assert "detector: encoder" in server.stderr.read()
        assert server.wait(timeout=20) == 0
