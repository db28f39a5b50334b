package dev.bustle.polarity.state;

import dev.bustle.ai.Motion;
import dev.bustle.entities.Commands;
import dev.bustle.entities.Component;

/** Something to show and to sound. Its entity lasts one tick, and no rule reads it. */
public interface Happening extends Component {
  /** What can happen. */
  enum What {
    SHOT,
    ENEMY_SHOT,
    SHOT_STOPPED,
    HIT,
    DOUBLE_HIT,
    KILL,
    ABSORBED,
    HURT,
    SWITCH,
    OVERHEAT,
    BEAM_ON,
    SCRAP_GAINED,
    SCRAP_LOST,
    LAUNCH,
    WRECK,
    REVIVAL,
    WIND_UP,
    SEATED,
    GATE_OPEN,
    CHECKPOINT,
    VICTORY,
    DEFEAT
  }

  What what();

  void what(What what);

  Polarity polarity();

  void polarity(Polarity polarity);

  float x();

  void x(float x);

  float y();

  void y(float y);

  /** Returns the radius of what it happened to, where that matters. */
  float size();

  void size(float size);

  static Happening note(Commands commands, What what, Motion at, Polarity polarity) {
    Happening happening = commands.add(commands.create(Happening.class), Happening.class);
    happening.what(what);
    happening.polarity(polarity);
    happening.x(at.x());
    happening.y(at.y());
    return happening;
  }
}
