"""An empty window of Qt's Chromium. Debian's own Python runs this, as only it has the bindings."""

import sys

from PyQt6.QtCore import Qt, QUrl
from PyQt6.QtWebEngineWidgets import QWebEngineView
from PyQt6.QtWidgets import QApplication

application = QApplication(sys.argv)
view = QWebEngineView()
view.setWindowFlag(Qt.WindowType.FramelessWindowHint)
view.setFixedSize(int(sys.argv[1]), int(sys.argv[2]))
view.load(QUrl("about:blank"))
view.show()
application.exec()
