package dev.bustle.viewer.sound;

import static org.lwjgl.openal.AL10.*;
import static org.lwjgl.openal.ALC10.*;

import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;
import org.lwjgl.openal.AL;
import org.lwjgl.openal.ALC;

/** Plays tones and a tune through OpenAL, from the first one on. Without a device it is silent. */
public final class Speaker implements AutoCloseable {
  private static final int VOICES = 24;

  /** The same tone twice within this time would only be louder. */
  private static final long REPEAT_NANOSECONDS = 40_000_000;

  private final Map<Tone, Integer> buffers = new HashMap<>();
  private final Map<Tone, Long> lastPlayed = new HashMap<>();
  private final int[] voices = new int[VOICES];
  private boolean on;
  private boolean tried;
  private long device;
  private long context;
  private int nextVoice;
  private @Nullable Tune tune;
  private int tuneVoice;
  private int tuneBuffer;

  public Speaker(boolean on) {
    this.on = on;
  }

  public void play(Tone tone) {
    play(tone, 0);
  }

  /** Plays a tone from the left, -1, to the right, 1. The oldest voice gives way to it. */
  public void play(Tone tone, float pan) {
    long now = System.nanoTime();
    if (!on
        || !hasDevice()
        || now - lastPlayed.getOrDefault(tone, now - REPEAT_NANOSECONDS) < REPEAT_NANOSECONDS) {
      return;
    }
    lastPlayed.put(tone, now);
    int voice = voices[nextVoice];
    nextVoice = (nextVoice + 1) % VOICES;
    float side = Math.max(-1, Math.min(1, pan)) / 2;
    alSourceStop(voice);
    alSourcei(voice, AL_BUFFER, buffers.computeIfAbsent(tone, unused -> load(tone.samples())));
    alSource3f(voice, AL_POSITION, side, 0, (float) -Math.sqrt(1 - side * side));
    alSourcePlay(voice);
  }

  /** Plays a tune over and over, or with null none. The tune that is playing goes on. */
  public void loop(@Nullable Tune next) {
    if (!Objects.equals(next, tune)) {
      tune = next;
      restartTune();
    }
  }

  private void restartTune() {
    if (tuneBuffer != 0) {
      alSourceStop(tuneVoice);
      alSourcei(tuneVoice, AL_BUFFER, 0);
      alDeleteBuffers(tuneBuffer);
      tuneBuffer = 0;
    }
    if (on && tune != null && hasDevice()) {
      tuneBuffer = load(tune.samples());
      alSourcei(tuneVoice, AL_BUFFER, tuneBuffer);
      alSourcei(tuneVoice, AL_LOOPING, AL_TRUE);
      alSourcePlay(tuneVoice);
    }
  }

  /** Turns the sound off or on, and returns whether it is now on. */
  public boolean toggle() {
    on = !on;
    restartTune();
    return on;
  }

  private static int load(short[] samples) {
    int buffer = alGenBuffers();
    alBufferData(
        buffer,
        AL_FORMAT_MONO16,
        BufferUtils.createShortBuffer(samples.length).put(samples).flip(),
        Tone.SAMPLE_RATE);
    return buffer;
  }

  /** ALSA would print a screenful of errors on finding that out, as it does in a container. */
  private static boolean surelyHasNone() {
    return System.getProperty("os.name", "").equals("Linux")
        && !Files.exists(Path.of("/dev/snd"))
        && Stream.of("XDG_RUNTIME_DIR", "PULSE_SERVER", "ALSOFT_CONF")
            .allMatch(name -> System.getenv(name) == null);
  }

  private boolean hasDevice() {
    if (!tried) {
      tried = true;
      try {
        device = surelyHasNone() ? 0 : alcOpenDevice((ByteBuffer) null);
      } catch (LinkageError noOpenAl) {
        return false;
      }
      context = device == 0 ? 0 : alcCreateContext(device, (IntBuffer) null);
      if (context != 0) {
        alcMakeContextCurrent(context);
        AL.createCapabilities(ALC.createCapabilities(device));
        Arrays.setAll(voices, voice -> alGenSources());
        tuneVoice = alGenSources();
      }
    }
    return context != 0;
  }

  @Override
  public void close() {
    if (context != 0) {
      loop(null);
      alDeleteSources(tuneVoice);
      Arrays.stream(voices).forEach(voice -> alDeleteSources(voice));
      buffers.values().forEach(buffer -> alDeleteBuffers(buffer));
      alcMakeContextCurrent(0);
      alcDestroyContext(context);
    }
    if (device != 0) {
      alcCloseDevice(device);
    }
    context = 0;
    device = 0;
  }
}
