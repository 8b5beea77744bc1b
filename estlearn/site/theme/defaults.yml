# What `theme: material` stands for where mkdocs.yml says no more. colours.css defines `textbook`.
font: false
features: [navigation.footer, navigation.sections, toc.integrate]
palette:
  - media: "(prefers-color-scheme)"
    toggle:
      icon: material/circle-half-full
      name: 切换到深色模式 | Switch to the dark theme
  - media: "(prefers-color-scheme: dark)"
    scheme: slate
    toggle:
      icon: material/weather-night
      name: 切换到浅色模式 | Switch to the light theme
  - media: "(prefers-color-scheme: light)"
    scheme: default
    toggle:
      icon: material/weather-sunny
      name: 跟随系统的深浅模式 | Follow the system's theme
