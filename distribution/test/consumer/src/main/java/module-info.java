module example {
  requires dev.bustle.navigation;
}
